/** The CSV packages use Node.js's Buffer, which a browser lacks. */
import { Buffer } from "buffer";

Object.assign(globalThis, { Buffer });
