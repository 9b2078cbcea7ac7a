/** Every way to refuse input, in English. `phrases.ts` explains the templates. */
import { InputError } from "./input_error.ts";
import { type Phrase, type Phrasebook, phrasebook } from "./phrases.ts";

export const ERROR_TEMPLATES = {
  // Arguments
  wholeNumber: "{name} must be a whole number from {min#} to {max#}, found {found?}",
  wholeNumberFrom: "{name} must be a whole number from {min} up, found {found?}",
  choice: "{name} must be one of {choices}, found {found?}",
  notAnObject: "{name} must be an object, found {found?}",
  unknownKey: "{name} may hold {allowed}, found {found?}",
} as const;

/** Each makes an error, to be thrown. */
export const ERRORS: Phrasebook<typeof ERROR_TEMPLATES, InputError> = phrasebook(
  "error",
  ERROR_TEMPLATES,
  (phrase) => new InputError(phrase),
);

export const TERM_TEMPLATES = {
  options: "the options",
} as const;

/** What errors call the places and the things that they are about. */
export const TERMS: Phrasebook<typeof TERM_TEMPLATES, Phrase> = phrasebook(
  "term",
  TERM_TEMPLATES,
  (phrase) => phrase,
);
