import { pokerHands } from "@oddsbook/oddsbook";

export default { ...pokerHands({ faces: [2, 3, 4, 5, 6, 1], kickers: false }), dice: 4 };
