// Gives the player time before a game goes on. It takes turns already.
import { paintBar } from "../../view/bar";
import { Exit, leave, Phase, type Screen } from "../screen";
import { showArena } from "./over-game";
import { pressInGame, steer } from "./playing";

const COUNT_FROM = 3;
const COUNT_MS = 400;

let count = 0;

const paintCount = () => paintBar("Ready " + count);

export function countDown(): Screen {
  count = COUNT_FROM;
  return {
    phase: Phase.CountDown,
    paint() {
      showArena();
      paintCount();
    },
    press: pressInGame,
    steer,
    beat: () => (--count ? paintCount() : leave(Exit.Play)),
    period: COUNT_MS,
  };
}
