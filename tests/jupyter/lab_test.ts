import { existsSync } from "node:fs";
import { join } from "node:path";
import { makeOwnFolder } from "../../lib/files/new_folder.ts";
import { joined } from "../../lib/files/notebook_format.ts";
import { readNotebook } from "../../lib/files/notebooks.ts";
import { dicePokerStrategy } from "../../lib/mod.ts";
import { poker } from "../../lib/notebook/mod.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { assertPointing, withPage } from "../system/browser.ts";
import { systemTestUnless } from "../system/support.ts";
import { LACKS_BROWSER, LACKS_JUPYTER } from "../system/tools.ts";
import { withLab } from "./lab.ts";

const labTest = systemTestUnless(LACKS_BROWSER || LACKS_JUPYTER);

/** Cuts the first notebook down to its imports, its two maps and its slider, with their saved outputs. */
function keepOnlyMaps(path: string) {
  const notebook = readNotebook(path);
  const cells = notebook.cells.filter(({ cell_type, source }) =>
    cell_type === "code" && /dicePokerStrategy|rerollMap/.test(joined(source))
  );
  Deno.writeTextFileSync(path, JSON.stringify({ ...notebook, cells }));
}

labTest(
  "task lab runs a notebook in a real browser, and its heatmaps answer the pointer",
  (folder) =>
    withPage((page) =>
      withLab(folder, async ({ origin, search }) => {
        keepOnlyMaps(join(folder, "project", "notebooks", "01_dice_poker.ipynb"));
        await page.goto(`${origin}/lab/tree/notebooks/01_dice_poker.ipynb${search}`);
        await page.getByText("Deno | Idle").waitFor();
        const heatmap = page.getByAltText("Who is ahead after the first roll");
        // Saved outputs are untrusted, so their scripts do not run: the picture stands alone.
        await heatmap.waitFor({ state: "attached" });
        assertMatch((await heatmap.getAttribute("src"))!, /^data:image\/png/);
        assertEquals(await heatmap.locator("..").locator("script").count(), 0);

        await page.getByRole("menuitem", { name: "Run", exact: true }).click();
        await page.getByRole("menuitem", { name: "Run All Cells", exact: true }).click();
        const scripts = page.locator("img[data-oddsbook-grid] ~ script");
        await scripts.nth(1).waitFor({ state: "attached" });
        await page.waitForFunction(() =>
          !document.querySelector(".jp-Notebook")!.textContent!.includes("[*]")
        );
        const strategy = dicePokerStrategy();
        await assertPointing(heatmap, poker.winHeatmap(strategy));
        const rerolls = page.getByAltText("How many dice A rerolls");
        await assertPointing(rerolls, poker.rerollMap(strategy));
        await page.getByRole("slider", { name: "rerolls" }).press("ArrowRight");
        await page.getByAltText(/How many dice each player rerolls.*2 rerolls/).waitFor();
        const errors = page.locator('[data-mime-type="application/vnd.jupyter.stderr"]');
        assertEquals(await errors.count(), 0);
        assert(!existsSync(join(folder, "data", "kernels")), "a kernel was installed for the user");
      })
    ),
);

labTest("task lab DIR opens a new folder at its notebook, which saves there", (folder) => {
  const own = join(folder, "우리 반");
  makeOwnFolder(own);
  Deno.writeTextFileSync(join(own, "01_sorts_first.ipynb"), "");
  // The lab runs from a copy of the project, which the folder must link to.
  Deno.writeTextFileSync(join(own, "deno.json"), '{ "links": ["../project"] }');
  return withPage((page) =>
    withLab(folder, async ({ origin, search }) => {
      await page.goto(`${origin}/${search}`);
      await page.getByText("Deno | Idle").waitFor();
      await page.getByRole("menuitem", { name: "Run", exact: true }).click();
      await page.getByRole("menuitem", { name: "Run All Cells", exact: true }).click();
      await page.getByText("data/exports/saved/my-roll.csv").waitFor();
      assert(existsSync(join(own, "data", "exports", "saved", "my-roll.png")));
    }, [own])
  );
});
