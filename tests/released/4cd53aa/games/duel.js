const sum = (faces) => faces.reduce((total, face) => total + face, 0);
const ones = (faces) => faces.filter((face) => face === 1).length;

export default ({ sides = 4 }) => ({
  name: "Duel",
  score: sum,
  seats: [
    { dice: [12, 6], rerolls: 1 },
    { dice: 4, faces: sides, rerolls: 2, locks: true, mayKeep: (kept, hand) => ones(kept) === ones(hand) },
  ],
});
