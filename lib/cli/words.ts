/** The words of the command. */
import { wordBook } from "../common/phrases.ts";

// deno-fmt-ignore
export const WORDS = wordBook({
  askForBoxes: ["Add --boxes for each box's mean score, or a hand for advice.",
    "칸별 평균 점수를 보려면 --boxes를, 조언을 받으려면 주사위 눈을 덧붙이세요."],
  listedFaces: ["roll a die with the faces listed", "나열한 눈을 가진 주사위 굴리기"],
});
