/** The page's style sheet. It is a module because `deno pack` takes nothing else. */
export const EXPLORER_STYLE: string = `
html {
  scrollbar-gutter: stable;
}
body {
  max-width: 84rem;
  margin-top: 0.25rem;
  padding: 0 0.75rem;
  overflow-wrap: anywhere;
}
header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.4rem;
}
header button, .downloads button {
  min-height: 2.25rem;
  font-size: 0.875rem;
}
h1 {
  flex: 1;
  margin: 0;
  font-size: 1.15rem;
}
h2 {
  margin: 0 0 0.2rem;
  font-size: 1.05rem;
}
nav {
  display: flex;
  order: 1;
  width: 100%;
  border-bottom: 1px solid var(--line);
}
nav a {
  flex: auto;
  padding: 0.55rem 0.3rem;
  border-bottom: 3px solid transparent;
  color: inherit;
  text-align: center;
  text-decoration: none;
  white-space: nowrap;
}
nav a[aria-current] {
  border-color: var(--accent);
  font-weight: bold;
}
progress {
  position: fixed;
  inset: 0 0 auto;
  z-index: 3;
  width: 100%;
  height: 6px;
  accent-color: var(--accent);
}
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem 2rem;
  align-items: start;
  margin-top: 0.25rem;
}
@media (min-width: 56rem) {
  h1 {
    flex: none;
    margin-right: 1.5rem;
  }
  nav {
    flex: 1;
    order: 0;
    width: auto;
    border: 0;
  }
  nav a {
    flex: none;
    padding-inline: 1rem;
  }
  main {
    grid-template-columns: 25rem minmax(0, 1fr);
    margin-top: 1rem;
  }
  .question {
    position: sticky;
    top: 0.5rem;
    max-height: calc(100vh - 1rem);
    padding: 0 4px 4px;
    overflow-y: auto;
  }
}

/* An answer to the question before fades, unless its successor comes at once. */
main [aria-busy="true"] {
  opacity: 0.25;
  transition: opacity 0s 0.15s;
}
.evidence section {
  margin: 0.5rem 0 1.5rem;
}

/* Controls */
fieldset {
  min-width: 0;
  margin: 0.4rem 0;
  padding: 0;
  border: 0;
}
legend, .field label, .hint {
  padding: 0;
  color: var(--muted);
  font-size: 0.875rem;
}
.hint {
  margin: 0.15rem 0;
  line-height: 1.35;
}
.row {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 0.3rem 0.6rem;
  margin: 0.3rem 0;
}
.field {
  display: flex;
  flex-direction: column;
  max-width: 100%;
}
.question > .row select {
  max-width: 9.5rem;
}
.field.wide {
  margin-top: 0.4rem;
}
.tick {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  min-height: 2.25rem;
}
.tick input {
  width: 1.25rem;
  height: 1.25rem;
  min-height: 0;
  margin: 0;
}
::placeholder {
  color: var(--muted);
}
label.button {
  position: relative;
  padding: 0.45rem 0.8rem;
  border: 1px solid var(--muted);
  border-radius: 6px;
}
label.button input {
  position: absolute;
  inset: 0;
  width: 100%;
  opacity: 0;
  cursor: pointer;
}
label.button:has(:focus-visible) {
  outline: 3px solid var(--accent);
}
details, #betting {
  border-top: 1px solid var(--line);
}
details[open] {
  padding-bottom: 0.6rem;
}
details p {
  margin: 0.4rem 0;
  font-size: 0.9375rem;
}
summary {
  padding: 0.6rem 0;
  cursor: pointer;
}

/* The verdict */
.answer {
  margin: 0.6rem 0;
}
.verdict {
  margin: 0;
  font-size: 1.5rem;
  font-weight: bold;
  line-height: 1.2;
}
.steps {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
  margin: 0 0 0.3rem;
  padding: 0;
  list-style: none;
  font-size: 0.875rem;
}
.steps li {
  padding: 0 0.5rem;
  border: 1px solid var(--line);
  border-radius: 1rem;
}
.steps li::before {
  content: attr(data-by) ": ";
  color: var(--muted);
}
.choices button {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem;
  width: 100%;
  min-height: 2.75rem;
  margin-top: 0.35rem;
  padding-block: 0.2rem;
  line-height: 1.3;
  text-align: left;
}
.choices button > b {
  flex: none;
}
.choices small {
  display: block;
  font-size: 0.8125rem;
}
button.recommended {
  border: 2px solid var(--accent);
  background: var(--tint);
  font-weight: bold;
}
button.recommended small {
  font-weight: normal;
}
mark {
  padding: 0 0.35rem;
  border-radius: 4px;
  background: var(--accent);
  color: var(--paper);
  font-size: 0.8125rem;
}

/* Dice and cards */
.dice {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}
.dice input {
  flex: 1 0 4.5rem;
  width: 0;
  max-width: 8rem;
}
.die {
  flex: none;
  width: 2.9rem;
  height: 2.9rem;
  padding: 0;
  border: 2px solid #57606a;
  border-radius: 0.55rem;
  background: #fff;
  color: #1f2328;
  font-size: 1.35rem;
  font-weight: bold;
}
.die.kept {
  border-color: #0072b2;
  background: #0072b2;
  color: #fff;
}
.die[aria-pressed="true"] {
  box-shadow: 0 0 0 2px var(--paper), 0 0 0 5px #d55e00;
}
.die svg {
  display: block;
  fill: currentColor;
}
.pad button {
  width: calc(100% / 6 - 4px);
  min-height: 2.75rem;
  margin: 0 4px 4px 0;
  padding: 0;
  font-size: 1.2rem;
  font-weight: bold;
}
.cards {
  display: grid;
  grid: auto auto / repeat(10, minmax(0, 1fr));
  grid-auto-flow: column;
  gap: 3px;
}
@media (max-width: 22.4rem) {
  .cards {
    grid: repeat(4, auto) / repeat(5, minmax(0, 1fr));
  }
  .card:nth-child(odd) {
    grid-row: 1;
  }
  .card:nth-child(even) {
    grid-row: 2;
  }
  .card:nth-child(2n + 11) {
    grid-row: 3;
  }
  .card:nth-child(2n + 12) {
    grid-row: 4;
  }
}
.card {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-around;
  height: 3.25rem;
  padding: 0;
  border: 2px solid #b3261e;
  border-radius: 4px;
  background: #fff;
  color: #1f2328;
  font-size: 0.8rem;
  white-space: nowrap;
}
.card span {
  width: 1.4rem;
  color: #1f2328;
  line-height: 1.4rem;
}
.kind-b span {
  border-radius: 50%;
  background: #b3261e;
  color: #fff;
}
.kind-a span {
  border-radius: 50% 50% 0 0;
  background: #e69f00;
}
.kind-r span {
  transform: skewX(-12deg);
  background: #56b4e9;
}
.card[aria-pressed="true"] {
  border-color: var(--ink);
  background: #0072b2;
  color: #fff;
  outline: 2px solid var(--accent);
}
.card:focus-visible {
  z-index: 1;
  outline: 3px solid var(--ink);
}
.chips button {
  min-height: 2.5rem;
  margin: 0 4px 4px 0;
  font-size: 0.875rem;
}
.chips [aria-pressed="true"] {
  background: var(--accent);
  color: var(--paper);
}
#opponent input:not([type]) {
  width: 6rem;
}
#scorecard table {
  width: 100%;
  margin-bottom: 0.5rem;
  font-size: 0.9375rem;
}
#scorecard :is(th, td) {
  padding-block: 2px;
  vertical-align: middle;
}
#scorecard tbody th {
  font-weight: normal;
  white-space: normal;
}
#scorecard :is(select, button) {
  width: 4.25rem;
  min-height: 2.25rem;
}
#scorecard .filled {
  background: var(--tint);
}
#scorecard .total > * {
  font-weight: bold;
}

/* Evidence */
.evidence img {
  display: block;
  max-width: 100%;
}
/* It turns lightness about and keeps each hue. Downloads stay on white. */
@media (prefers-color-scheme: dark) {
  .evidence img {
    filter: invert(0.91) hue-rotate(180deg);
  }
}
.evidence table {
  font-size: 0.9375rem;
  overflow-wrap: normal;
}
.evidence :is(td, th) {
  background: var(--paper);
}
.evidence .best td {
  background: var(--tint);
  font-weight: bold;
}
.evidence .decides {
  position: sticky;
  right: 0;
  left: 0;
}
.more {
  text-align: right;
}
.group {
  display: inline-flex;
  gap: 2px;
}
.group span {
  min-width: 1.25rem;
  padding: 0 2px;
  border: 1px solid var(--muted);
  border-radius: 4px;
  line-height: 1.25rem;
  text-align: center;
  white-space: nowrap;
}
td small:not([hidden]) {
  display: block;
  width: max-content;
  max-width: 9rem;
  margin-left: auto;
  color: var(--muted);
  font-size: 0.75rem;
  font-weight: normal;
  overflow-wrap: anywhere;
  white-space: normal;
}
`;
