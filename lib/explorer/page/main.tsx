/** The explorer's page: the dice or cards, then the verdict, then the evidence. */
import { render, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MAX_ADDRESS } from "../../output/urls.ts";
import { SCREEN } from "../words.ts";
import { InputError } from "../../common/input_error.ts";
import type { Question } from "../question.ts";
import { Header } from "./header.tsx";
import type { Notes } from "./history.ts";
import { Evidence } from "./sections.tsx";
import { Explorer } from "./state.ts";
import { DiceView } from "./views/dice.tsx";
import { RollView } from "./views/roll.tsx";
import { SutdaView } from "./views/sutda.tsx";
import { TeamsView } from "./views/teams.tsx";
import { YachtView } from "./views/yacht.tsx";

/** Charts are drawn again only when their room has changed by this many pixels. */
const ROOM_STEP = 8;

const explorer = new Explorer(() => {
  document.documentElement.lang = explorer.language;
  document.title = SCREEN.title();
  render(<Page />, document.getElementById("app")!);
});

function Page(): VNode {
  const { question, progress } = explorer;
  const busy = progress !== undefined;
  const evidence = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(() => {
      const width = evidence.current!.clientWidth;
      explorer.resize(width - width % ROOM_STEP);
    });
    observer.observe(evidence.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <Header explorer={explorer} />
      <main aria-busy={busy}>
        <progress aria-label={SCREEN.working()} value={progress || undefined} hidden={!busy} />
        <div class="question">
          {question ? <QuestionView question={question} /> : (
            <p class="error" role="alert">
              {SCREEN.damagedLink({ cause: InputError.worded(explorer.damage!) })}
            </p>
          )}
          {question && !explorer.fitsLink && (
            <p class="hint" role="status">{SCREEN.tooLongForLink({ limit: MAX_ADDRESS })}</p>
          )}
        </div>
        <div class="evidence" ref={evidence}>
          {question && <Evidence key={question.view} explorer={explorer} question={question} />}
        </div>
      </main>
    </>
  );
}

function QuestionView({ question }: { question: Question }): VNode {
  const change = (changes: object, topic?: string, notes?: Notes): void =>
    explorer.ask({ ...explorer.question!, ...changes }, topic, notes);
  const props = { explorer, change };
  switch (question.view) {
    case "dice":
      return <DiceView question={question} {...props} />;
    case "yacht":
      return <YachtView question={question} {...props} />;
    case "sutda":
      return <SutdaView question={question} {...props} />;
    case "teams":
      return <TeamsView question={question} {...props} />;
    case "roll":
      return <RollView question={question} {...props} />;
  }
}

addEventListener("popstate", () => explorer.followAddress());
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  explorer.openFile(file);
});
explorer.start();
