import { readDice } from "../../lib/dice/read.ts";
import { compareDice, type DieInput } from "../../lib/mod.ts";
import { assert, assertEquals } from "../assert.ts";

const summaryOf = (die: DieInput) => compareDice([die, "d6"]).dice[0]!;

Deno.test("a d6 has a mean of 7/2 and a variance of 35/12", () => {
  const { mean, variance } = summaryOf("d6");
  assertEquals([`${mean}`, `${variance}`], ["7/2", "35/12"]);
});

Deno.test("a bare k keeps the highest die", () => {
  // The higher of two d2 is 2 in three rolls of four.
  assertEquals(`${summaryOf("2d2k").mean}`, "7/4");
});

Deno.test("a weight just past 2^53 is not rounded", () => {
  const weight = 2n ** 53n + 1n;
  assertEquals(`${summaryOf({ faces: [0, 1], weights: [weight, 1] }).mean}`, `1/${weight + 1n}`);
});

Deno.test("chances written out as doubles of 16 or 17 digits are their fractions", () => {
  const chances = ["0.8333333333333334", "0.16666666666666666"];
  assertEquals(`${summaryOf({ faces: [0, 1], chances }).mean}`, "1/6");
});

Deno.test("a face of minus zero is zero", () => {
  assert(Object.is(readDice([[-0, 1]])[0]!.faces[0], 0));
});
