/** The views, the language and the link. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SCREEN } from "../words.ts";
import { type View, VIEWS } from "../question.ts";
import { copyLink } from "./download.ts";
import type { Explorer } from "./state.ts";

/** The switch names the other language, in that language. */
const OTHER_LANGUAGE = {
  en: { code: "ko", name: "한국어" },
  ko: { code: "en", name: "English" },
} as const;

export function Header({ explorer }: { explorer: Explorer }): VNode {
  const other = OTHER_LANGUAGE[explorer.language];
  const open = (event: MouseEvent, view: View): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (view !== explorer.question?.view) explorer.ask(explorer.questionOf(view));
  };
  return (
    <header>
      <h1>Oddsbook</h1>
      <nav>
        {VIEWS.map((view) => (
          <a
            key={view}
            href={explorer.addressOf(explorer.questionOf(view))}
            aria-current={view === explorer.question?.view ? "page" : undefined}
            onClick={(event) => open(event, view)}
          >
            {SCREEN[`view:${view}`]()}
          </a>
        ))}
      </nav>
      <button type="button" lang={other.code} onClick={() => explorer.chooseLanguage(other.code)}>
        {other.name}
      </button>
      <CopyLink explorer={explorer} />
    </header>
  );
}

function CopyLink({ explorer }: { explorer: Explorer }): VNode {
  const { question, fitsLink } = explorer;
  const link = question && new URL(explorer.addressOf(question), location.href).href;
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    if (await copyLink(link!, SCREEN.copyByHand())) setCopied(link);
  };
  return (
    <button type="button" aria-live="polite" disabled={!fitsLink} onClick={copy}>
      {link && copied === link ? SCREEN.copied() : SCREEN.copyLink()}
    </button>
  );
}
