export default {
  name: "Coins",
  dice: 3,
  faces: ["tails", "heads", "heads", "edge"],
  score: (faces: string[]) => ["heads", "edge"].map((side) => faces.filter((face) => face === side).length),
  mayKeep: (kept: string[]) => !kept.includes("edge"),
  category: (faces: string[]) => faces.includes("edge") ? "on edge" : "flat",
  rerolls: [2, 1],
  order: "in-turn",
  ties: "split",
};
