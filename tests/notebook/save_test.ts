import { readdirSync } from "node:fs";
import { join } from "node:path";
import { assertEquals } from "../assert.ts";
import { copyProject, outputOf, systemTest } from "../system/support.ts";

systemTest("saving under an old name leaves none of its pictures", async (folder) => {
  const project = copyProject(folder);
  const script = `
    import { dicePokerStrategy } from "./lib/mod.ts";
    import { Plot, poker, save } from "./lib/notebook/mod.ts";
    const map = poker.winHeatmap(dicePokerStrategy({ sides: 4 }));
    for (const name of ["map", "plot", "table"]) await save(map, name);
    await save(Plot.dot([{ x: 1 }], { x: "x" }), "plot");
    await save([{ x: 1 }], "table");`;
  await Deno.writeTextFile(join(project, "script.ts"), script);
  await outputOf(Deno.execPath(), ["run", "-A", "script.ts"], { cwd: project });
  assertEquals(
    readdirSync(join(project, "data", "exports", "saved")).sort().join(" "),
    "map.csv map.html map.png map.svg plot.csv plot.png plot.svg table.csv",
  );
});
