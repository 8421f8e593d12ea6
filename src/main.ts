import { adder } from "./app/api";
import type { Listeners } from "./app/board";
import { hear, launch, pause, press, pull, quit, repaint, wake } from "./app/loop";
import { log } from "./engine/log";

const listeners: Listeners = { press, pull, sleep: pause, wake, repaint, leave: quit };

function start(): void {
  board.open(listeners);
  board.radio?.listen(hear);
  log.size = carried.turns;
  board.system.publish(adder);
  launch();
}

if (board.prepare) board.prepare(start);
else start();
