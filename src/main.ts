import { adder } from "./app/api";
import type { Listeners } from "./app/board";
import { stopClock } from "./app/clock";
import { launch, pause, repaint } from "./app/flow";
import { press, pull } from "./app/input";
import { save } from "./app/saves";
import { closeLink } from "./app/screens/linked-duel";
import { log } from "./engine/log";
import { levels, LEVELS_NAME, QUEST_NAME } from "./engine/packed-levels";
import { arrears, catchUp } from "./view/arrears";

const listeners: Listeners = {
  press,
  pull,
  sleep() {
    pause();
    // By the idle time, other code may have the screen.
    catchUp();
  },
  repaint,
  leave() {
    arrears.paint = undefined;
    stopClock();
    closeLink();
    save();
    board.attend?.();
  },
};

function start(): void {
  board.open(listeners);
  levels.file = board.system.read(LEVELS_NAME)!;
  if (carried.quest) levels.quest = board.system.read(QUEST_NAME);
  log.size = carried.turns;
  board.system.publish(adder);
  launch();
  board.flush?.();
}

if (board.prepare) board.prepare(start);
else start();
