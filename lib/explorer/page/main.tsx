/** The explorer's page. */
import { render, type VNode } from "preact";
import type { Section } from "../messages.ts";
import { EXAMPLES, type Question, type View } from "../question.ts";
import { SectionView } from "./answers.tsx";
import { DiceView } from "./dice.tsx";
import { Explorer } from "./state.ts";
import { BettingControls, SutdaView } from "./sutda.tsx";
import { TeamsView } from "./teams.tsx";

const VIEW_NAMES: Record<View, string> = { dice: "Dice", sutda: "Sutda 섯다", teams: "Team dice" };

/** The sections that come before the betting. */
const SHOWDOWN = ["odds", "outcomes"];

const explorer = new Explorer(
  document.getElementById("worker")!.textContent!,
  () => render(<Page />, document.getElementById("app")!),
);
const change = explorer.change.bind(explorer);

function Page(): VNode {
  const { question, damage, progress } = explorer;
  const busy = progress !== undefined;
  return (
    <>
      <header>
        <h1>Oddsbook explorer</h1>
        <nav>
          {(Object.keys(EXAMPLES) as View[]).map((view) => (
            <a
              key={view}
              href={`#view=${view}`}
              aria-current={view === question?.view ? "page" : undefined}
            >
              {VIEW_NAMES[view]}
            </a>
          ))}
        </nav>
      </header>
      <progress aria-label="Working" value={progress || undefined} hidden={!busy} />
      <main aria-busy={busy}>
        {question ? <Columns question={question} /> : (
          <p class="error" role="alert">
            This link is damaged: {damage}. Choose a game above to start afresh.
          </p>
        )}
      </main>
    </>
  );
}

function Columns({ question }: { question: Question }): VNode {
  const { fault, sheets } = explorer;
  const inputs = { change, fault };
  const files = { sheets, onFile: (file: File) => explorer.openFile(file) };
  const isSutda = question.view === "sutda";
  return (
    <>
      <div class="inputs">
        {question.view === "dice" && <DiceView question={question} {...inputs} />}
        {question.view === "sutda" && <SutdaView question={question} {...inputs} />}
        {question.view === "teams" && <TeamsView question={question} {...inputs} {...files} />}
      </div>
      <div class="answers">
        {answers(({ id }) => !isSutda || SHOWDOWN.includes(id))}
        {isSutda && <BettingControls question={question} {...inputs} />}
        {answers(({ id }) => isSutda && !SHOWDOWN.includes(id))}
      </div>
    </>
  );
}

function answers(belongs: (section: Section) => boolean): VNode[] {
  const { sections, stale } = explorer;
  const waiting = stale.filter(({ id }) => !sections.some((section) => section.id === id));
  return [...sections, ...waiting].filter(belongs).map((section) => (
    <SectionView
      key={section.id}
      section={section}
      stale={waiting.includes(section)}
      change={change}
      saveCsv={(id) => explorer.saveCsv(id)}
    />
  ));
}

addEventListener("popstate", () => explorer.followAddress());
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  explorer.openFile(file);
});
explorer.followAddress();
