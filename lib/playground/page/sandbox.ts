/**
 * Where a program runs: in a worker, so that it can be stopped and has no page to leave, inside a
 * frame with no origin, so that it has no storage. The page's policy, which they inherit, allows no network.
 */
import type { ProgramNews } from "../messages.ts";

/** Runs in the frame, from its own source text. */
function relay(): void {
  addEventListener("message", ({ data: { runner, program } }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([runner], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => parent.postMessage(data, "*");
    worker.onerror = ({ message }) => parent.postMessage({ kind: "failed", text: message }, "*");
    worker.postMessage(program);
  }, { once: true });
}

/** Returns a way to end it. */
export function runInSandbox(
  runner: string,
  program: string,
  onNews: (news: ProgramNews) => void,
): () => void {
  const frame = Object.assign(document.createElement("iframe"), {
    hidden: true,
    srcdoc: `<script>(${relay})()</script>`,
  });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.onload = () => frame.contentWindow!.postMessage({ runner, program }, "*");
  const hear = ({ source, data }: MessageEvent): void => {
    if (source === frame.contentWindow) onNews(Object(data));
  };
  addEventListener("message", hear);
  document.body.append(frame);
  return () => {
    removeEventListener("message", hear);
    frame.remove();
  };
}
