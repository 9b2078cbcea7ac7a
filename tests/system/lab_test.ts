import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { setUpJupyter } from "../../lib/jupyter/kernel.ts";
import { dicePokerStrategy } from "../../lib/mod.ts";
import { poker } from "../../lib/notebook/mod.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { assertPointing, withPage } from "./browser.ts";
import { copyProject, start, systemTest } from "./support.ts";

/** The address that JupyterLab prints. The rest of its log is drained, so that it never blocks. */
function addressOf(log: ReadableStream<Uint8Array>) {
  return new Promise<URL>((resolve, reject) => {
    let text = "";
    const write = (bytes: Uint8Array) => {
      const address = /http:\/\/127\.0\.0\.1:\d+\/\S*token=\w+(?=\s)/.exec(
        text += new TextDecoder().decode(bytes),
      );
      if (address) resolve(new URL(address[0]));
    };
    log.pipeTo(new WritableStream({ write })).finally(() =>
      reject(new Error(`JupyterLab stopped:\n${text}`))
    );
  });
}

/** The answer to a request without the token, or undefined if none, once it is as `awaited`. */
async function settledStatus({ origin }: URL, awaited: (status?: number) => boolean) {
  for (let tries = 1;; tries++) {
    const response = await fetch(`${origin}/api/contents`).catch(() => undefined);
    await response?.body?.cancel();
    if (awaited(response?.status) || tries === 150) return response?.status;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}

systemTest(
  "task lab runs a notebook in a real browser, and its heatmaps answer the pointer",
  (folder) =>
    withPage(async (page) => {
      // A copy, since JupyterLab saves what it runs. It borrows this project's Jupyter.
      const project = copyProject(join(folder, "project"));
      const { program } = await setUpJupyter("lab");
      const borrowed = program[0] === "jupyter" ? [] : [dirname(program[0])];
      const env = {
        PATH: [...borrowed, Deno.env.get("PATH")].join(delimiter),
        JUPYTER_CONFIG_DIR: join(folder, "config"),
        JUPYTER_DATA_DIR: join(folder, "data"),
      };
      const lab = start(Deno.execPath(), ["task", "lab", "--no-browser"], { cwd: project, env });
      let address: URL | undefined;
      try {
        address = await addressOf(lab.stderr);
        // JupyterLab prints its address a moment before it listens.
        assertEquals(await settledStatus(address, (status) => status !== undefined), 403);

        await page.goto(
          `${address.origin}/lab/tree/notebooks/01_dice_poker.ipynb${address.search}`,
        );
        await page.getByText("Deno | Idle").waitFor();
        const heatmap = page.getByAltText("Who is ahead after the first roll");
        // Saved outputs are untrusted, so their scripts do not run: the picture stands alone.
        await heatmap.waitFor({ state: "attached" });
        assertMatch((await heatmap.getAttribute("src"))!, /^data:image\/png/);
        assertEquals(await heatmap.locator("..").locator("script").count(), 0);

        await page.getByRole("menuitem", { name: "Run", exact: true }).click();
        await page.getByRole("menuitem", { name: "Run All Cells", exact: true }).click();
        await page.locator("img[data-oddsbook-grid] ~ script").nth(1).waitFor({
          state: "attached",
        });
        await page.waitForFunction(() =>
          !document.querySelector(".jp-Notebook")!.textContent!.includes("[*]")
        );
        const strategy = dicePokerStrategy();
        await assertPointing(heatmap, poker.winHeatmap(strategy));
        await assertPointing(
          page.getByAltText("How many dice A rerolls"),
          poker.rerollMap(strategy),
        );
        assertEquals(
          await page.locator('[data-mime-type="application/vnd.jupyter.stderr"]').count(),
          0,
        );
        assert(!existsSync(join(folder, "data", "kernels")), "a kernel was installed for the user");
      } finally {
        lab.kill("SIGTERM");
        await lab.status;
      }
      assertEquals(await settledStatus(address, (status) => status === undefined), undefined);
    }),
);
