import { escapeHtml } from "../tables/html.ts";

/** A whole page that needs no network. `body` is HTML. */
export function pageHtml(title: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(title)}</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
td, th { padding: 0.2rem 1rem 0.2rem 0; text-align: left; vertical-align: top }
img { max-width: 100% }
</style>
</head>
<body>
${body}
</body>
</html>
`;
}
