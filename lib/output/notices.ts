/** What a reader is told beside an output, in English. */
import { type Phrasebook, phrasebook } from "../common/phrases.ts";

// deno-fmt-ignore
export const NOTICE_TEMPLATES = {
  unknownColor: "The colour {found?} cannot be drawn, so what has it may be black or missing. Use a name, hex, or a CSS function such as rgb().",
} as const;

export const NOTICES: Phrasebook<typeof NOTICE_TEMPLATES, string> = phrasebook(
  "notice",
  NOTICE_TEMPLATES,
  String,
);
