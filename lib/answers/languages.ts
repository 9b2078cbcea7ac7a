import { type Language, useLanguage } from "../common/phrases.ts";
import { KOREAN_LANGUAGE } from "./korean.ts";

const LANGUAGES = { en: {}, ko: KOREAN_LANGUAGE } satisfies Record<string, Language>;

export type LanguageCode = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];

export function speak(code: LanguageCode): void {
  useLanguage(LANGUAGES[code]);
}
