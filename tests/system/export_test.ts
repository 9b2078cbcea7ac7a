import { existsSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { toPng } from "../../lib/charts/png.ts";
import { draw } from "../../lib/charts/svg.ts";
import { writeWhole } from "../../lib/files/write.ts";
import { assert, assertEquals } from "../assert.ts";
import { assertRefused } from "../support.ts";
import { copyProject, filesIn, ODDSBOOK, outputOf, start, systemTest } from "./support.ts";

systemTest(
  "a killed export leaves only whole files, the same as a second export's",
  async (folder) => {
    const [cut, whole] = [join(folder, "cut"), join(folder, "whole")];
    const child = start(Deno.execPath(), [...ODDSBOOK, "export", "--out", cut]);
    let ended = false;
    const ending = child.output().then(() => ended = true);
    while (
      !ended && !existsSync(join(cut, "dice-poker", "win-probability.csv"))
    ) await new Promise((resolve) => setTimeout(resolve, 2));
    child.kill("SIGKILL");
    await ending;
    await outputOf(Deno.execPath(), [...ODDSBOOK, "export", "--out", whole]);
    const written = filesIn(cut).filter((file) => !file.endsWith(".partial"));
    assert(written.length > 3 && written.length < filesIn(whole).length);
    for (const file of written) {
      assert(
        Deno.readTextFileSync(join(cut, file)) === Deno.readTextFileSync(join(whole, file)),
        file,
      );
    }
  },
);

systemTest("a failed write leaves no draft, and an old draft is cleared away", async (folder) => {
  await Deno.mkdir(join(folder, "taken", "full"), { recursive: true });
  await Deno.writeTextFile(join(folder, ".old.csv.1.partial"), "");
  await Deno.utime(join(folder, ".old.csv.1.partial"), 1, 1);
  assertRefused(() => writeWhole(join(folder, "taken"), "text"), "cannot write");
  assertEquals(filesIn(folder), []);
});

systemTest("one call saves a chart or any rows", async (folder) => {
  const script = `import { save, teams } from "./lib/notebook/mod.ts";
    await save(teams.facesChart(["d6"]));
    await save([{ x: 1 }], "내 표");`;
  await outputOf(Deno.execPath(), ["eval", script], { cwd: copyProject(folder) });
  assertEquals(filesIn(join(folder, "data", "exports")), [
    ...["csv", "png", "svg"].map((kind) => `saved/team-dice-faces.${kind}`),
    "saved/내 표.csv",
  ]);
});

systemTest("Hangul and accents are drawn in a PNG", async () => {
  // Two letters that have no glyph would give the same picture.
  const pictures = await Promise.all([..."섯땡éü "].map(async (letter) => {
    const png = await toPng(draw({ name: "x", title: `x ${letter}`, rows: [], panels: [] }).svg);
    return decode(png).data.join();
  }));
  assertEquals(new Set(pictures).size, 5);
});
