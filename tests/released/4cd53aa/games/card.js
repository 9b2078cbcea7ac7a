const sum = (faces) => faces.reduce((total, face) => total + face, 0);
const sixes = (faces) => sum(faces.filter((face) => face === 6));

export default {
  description: "Two boxes",
  dice: 2,
  rerolls: 1,
  boxes: { sixes, choice: sum },
  bonus: { boxes: ["sixes"], at: 12, points: 10 },
};
