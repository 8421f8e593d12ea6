import { tellWoke } from "../features/events";
import type { Screen } from "../screen";

const MINUTE_MS = 60000;

const untilNextMinute = () => MINUTE_MS - ((board.system.now() * 1000) % MINUTE_MS);

/** On a watch, keeps the time that a screen shows right. */
export function withTime(screen: Screen, paintTime: (time: string) => void): Screen {
  if (!board.time) return screen;
  screen.period = untilNextMinute();
  screen.beat = () => {
    screen.period = untilNextMinute();
    paintTime(board.time!());
    tellWoke();
  };
  return screen;
}
