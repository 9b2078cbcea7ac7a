/** The CSV packages use Node.js's Buffer, which a browser lacks. */
// In a packed copy, the bare name would mean Node.js's own module.
import { Buffer } from "buffer/index.js";

Object.assign(globalThis, { Buffer });
