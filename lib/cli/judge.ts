import type { Command } from "commander";
import { readAll } from "../files/read.ts";
import { decode } from "../formats/decode.ts";
import { JUDGES } from "../formats/judge.ts";
import { checkChoice } from "../input.ts";
import { print } from "./terminal.ts";

export function addJudge(program: Command): void {
  const games = Object.keys(JUDGES);
  program.command("judge")
    .description("answer a contest problem, from standard input to standard output")
    .argument("<game>", games.join(", "))
    .action(async (game: string) => {
      const judge = JUDGES[checkChoice("the game", game, games)]!;
      await print([judge(decode(await readAll(Deno.stdin.readable)).text)]);
    });
}
