// The `adder` global, for bots, tests and the console.
import type { Adder } from "../../adder";
import { game } from "../../engine/game";
import { catchUp } from "../../view/arrears";
import { pause, steer } from "../flow";
import { finishLoading } from "../saves";
import { renewNews, session } from "../session";
import { indexIn, refuse, whole } from "./arguments";
import { start } from "./start";
import { DIRECTIONS, map, progress, state } from "./state";

export const adder: Adder = {
  start(mode, options) {
    start(mode, options);
    board.flush?.();
  },
  turn(direction, player = 0) {
    const way = indexIn(DIRECTIONS, "direction", direction);
    finishLoading();
    steer(whole("player", player, 0, +(game.snakes.length > 1)), way);
    catchUp();
    board.flush?.();
  },
  state,
  progress,
  map,
  onTick(listener) {
    if (listener !== undefined && typeof listener !== "function")
      refuse("listener", listener, "a function");
    session.watcher = listener;
    renewNews();
  },
  pause() {
    pause();
    catchUp();
    board.flush?.();
  },
};
