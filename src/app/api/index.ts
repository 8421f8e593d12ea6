// The `adder` global, for bots, tests and the console.
import type { Adder } from "../../adder";
import { game } from "../../engine/game";
import { act, pause, renewNews } from "../loop";
import { noteInput } from "../loop/idle";
import { current } from "../loop/painting";
import { session } from "../session";
import { indexIn, refuse, whole } from "./arguments";
import { resume, start } from "./start";
import { DIRECTIONS, map, menu, progress, state } from "./state";

export const adder: Adder = {
  start,
  resume,
  turn(direction, player = 0) {
    const way = indexIn(DIRECTIONS, "direction", direction);
    whole("player", player, 0, +(game.snakes.length > 1));
    noteInput();
    act(() => current.screen.steer?.(player, way));
  },
  state,
  progress,
  map,
  menu,
  onTick(listener) {
    if (listener !== undefined && typeof listener !== "function")
      refuse("listener", listener, "a function");
    session.watcher = listener;
    renewNews();
  },
  pause,
};
