/**
 * Solutions as a learner would write them, each with a switch for every slip. They share no code
 * with lib/. As a program: `solutions.ts GAME [SLIP]`.
 */

const total = (numbers: number[]) => numbers.reduce((x, y) => x + y, 0);

function printed(chance: number, digits: number, slip: string) {
  if (slip === "decimals") return `${chance}`;
  const scale = 10 ** digits;
  return (slip === "cutOff" ? Math.floor(chance * scale + 1e-7) / scale : chance).toFixed(digits);
}

function sutda(input: string, slip: string) {
  const [a, b] = input.trim().split(" ").map(Number) as [number, number];
  const rank = (x: number, y: number) => {
    if (x === y && slip !== "noPairs") return 100 + x;
    return slip === "wholeSum" ? x + y : (x + y) % 10;
  };
  const deck = Array.from({ length: 20 }, (_, i) => i % 10 + 1)
    .filter((_, i) => slip === "ownCards" || i !== a - 1 && i !== b + 9);
  const tie = { tiesWin: 1, tiesHalf: 0.5 }[slip] ?? 0;
  const results = deck.flatMap((x, i) =>
    deck.slice(0, i).map((y) => rank(a, b) === rank(x, y) ? tie : Number(rank(a, b) > rank(x, y)))
  );
  return printed(total(results) / results.length, 3, slip);
}

function pokerRank(hand: number[], slip: string) {
  const count = (face: number) => hand.filter((other) => other === face).length;
  const byFace = hand.toSorted((x, y) => y - x);
  const byGroup = byFace.toSorted((x, y) => count(y) - count(x));
  const shape = byGroup.map(count).join("");
  const ladder = ["11111", "22111", "22221", "33311", "straight", "33322", "44441", "55555"];
  const straights = { noStraights: [], noHighStraight: ["54321"] }[slip] ?? ["54321", "65432"];
  if (straights.includes(byFace.join(""))) {
    return (slip === "straightAbove" ? 5.5 : 4) * 1e6 + (slip === "straightsTie" ? 0 : byFace[0]!);
  }
  const counted = byGroup.map((face, i) =>
    slip === "noKickers" && i > 0 && count(face) < 2 ? 0 : face
  );
  return ladder.indexOf(shape) * 1e6 +
    Number((slip === "highFaceFirst" ? byFace : counted).join(""));
}

/** The checker asks for the same deals many times, as it shrinks a failure. */
const solvedDeals = new Map<string, number>();

function dicePoker(input: string, slip: string) {
  const known = new Map<string, Map<number, number>>();
  /** The chance of each final rank. */
  const finals = (kept: number[]) => {
    const key = kept.toSorted().join("");
    if (known.has(key)) return known.get(key)!;
    const chances = new Map(kept.length === 5 ? [[pokerRank(kept, slip), 1]] : []);
    for (let face = 1; face <= 6 && kept.length < 5; face++) {
      for (const [rank, chance] of finals([...kept, face])) {
        chances.set(rank, (chances.get(rank) ?? 0) + chance / 6);
      }
    }
    return known.set(key, chances).get(key)!;
  };
  const mean = (kept: number[], worth: (rank: number) => number) => {
    let sum = 0;
    finals(kept).forEach((chance, rank) => sum += chance * worth(rank));
    return sum;
  };
  const keeps = (hand: number[]) =>
    hand.reduce<number[][]>((all, face) => [...all, ...all.map((kept) => [...kept, face])], [[]]);
  const tie = { tiesToA: 1, tiesHalf: 0.5 }[slip] ?? 0;
  const ranks = [...finals([]).keys()].sort((x, y) => x - y);
  const meanPlace = (kept: number[]) => mean(kept, (rank) => ranks.indexOf(rank));

  const solve = (a: number[], b: number[]) => {
    let replies = slip === "idleB" ? [b] : keeps(b);
    if (slip === "selfishB") {
      replies = [replies.reduce((x, y) => meanPlace(y) > meanPlace(x) ? y : x)];
    }
    const against = new Map(ranks.map((mine) => [
      mine,
      replies.map((kept) => mean(kept, (theirs) => mine === theirs ? tie : Number(mine > theirs))),
    ]));
    const least = new Map([...against].map(([rank, chances]) => [rank, Math.min(...chances)]));
    const worth = (kept: number[]) =>
      slip === "blindB"
        ? Math.min(...replies.map((_, i) => mean(kept, (rank) => against.get(rank)![i]!)))
        : mean(kept, (rank) => least.get(rank)!);
    return Math.max(...keeps(a).map(worth));
  };
  const chanceOf = (a: number[], b: number[]) => {
    const key = `${a} ${b} ${slip}`;
    if (!solvedDeals.has(key)) solvedDeals.set(key, solve(a, b));
    return solvedDeals.get(key)!;
  };
  const hands = input.trim().split("\n").slice(1).map((line) => line.split(" ").map(Number));
  return hands.flatMap((a, i) => i % 2 ? [] : printed(chanceOf(a, hands[i + 1]!), 6, slip)).join(
    "\n",
  );
}

function teamDice(input: string, slip: string) {
  const dice: number[][] = JSON.parse(input);
  const sums = (team: number[]) => {
    let ways = new Map([[0, 1]]);
    for (const i of team) {
      const next = new Map<number, number>();
      for (const [sum, count] of ways) {
        for (const face of dice[i]!) next.set(sum + face, (next.get(sum + face) ?? 0) + count);
      }
      ways = next;
    }
    return [...ways];
  };
  let best = { score: -Infinity, team: [0], others: [0] };
  for (let mask = 0; mask < 2 ** dice.length; mask++) {
    const team = [...dice.keys()].filter((i) => mask >> i & 1);
    if (2 * team.length !== dice.length || slip === "alwaysFirstDie" && team[0] !== 0) continue;
    const others = [...dice.keys()].filter((i) => !team.includes(i));
    const tally = [0, 0, 0];
    const theirs = sums(others);
    for (const [x, m] of sums(team)) {
      for (const [y, n] of theirs) tally[1 + Math.sign(x - y)]! += m * n;
    }
    const [losses, draws, wins] = tally as [number, number, number];
    const score = {
      highestMean: total(team.flatMap((i) => dice[i]!)),
      winsLessLosses: wins - losses,
      drawsWin: wins + draws,
      drawsLeftOut: wins / (wins + losses),
    }[slip] ?? wins;
    if (score > best.score) best = { score, team, others };
  }
  const numbers = (slip === "opponentsTeam" ? best.others : best.team)
    .map((i) => slip === "fromZero" ? i : i + 1);
  return slip === "notAList" ? numbers.join(" ") : `[${numbers.join(", ")}]`;
}

export const SOLUTIONS = { "dice-poker": dicePoker, "sutda": sutda, "team-dice": teamDice };

if (import.meta.main) {
  const [game, slip = ""] = Deno.args as [keyof typeof SOLUTIONS, string?];
  console.log(SOLUTIONS[game](await new Response(Deno.stdin.readable).text(), slip));
}
