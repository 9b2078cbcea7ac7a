import type Axe from "axe-core";
import type { Page } from "playwright-core";

/** What axe-core finds wrong with the page as it stands, a line for each rule that it breaks. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  // Loading it reads the environment, which a plain `deno test` may not.
  const { default: axe } = await import("axe-core");
  // A script tag would be blocked by the page's content security policy.
  await page.evaluate(`void (() => { ${axe.source}\n})()`);
  const violations = await page.evaluate(async () => {
    const loaded: typeof Axe = Reflect.get(globalThis, "axe");
    // Preloading fetches style sheets and media, and our pages make no request.
    return (await loaded.run({ resultTypes: ["violations"], preload: false })).violations;
  });
  return violations.map(({ id, help, nodes }) => {
    const places = nodes.slice(0, 3).map(({ html }) => html.slice(0, 100));
    return `${id}: ${help} (${nodes.length}): ${places.join(" | ")}`;
  });
}
