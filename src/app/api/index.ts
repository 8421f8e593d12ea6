// The `adder` global, for bots, tests and the console.
import type { Adder } from "../../adder";
import { game } from "../../engine/game";
import { isThinking } from "../../view/thinking";
import { act, completeTurn, pause, renewNews } from "../loop";
import { noteInput } from "../loop/idle";
import { current } from "../loop/painting";
import { Phase } from "../screen";
import { undo } from "../screens/playing";
import { session } from "../session";
import { indexIn, refuse, whole } from "./arguments";
import { resume, start } from "./start";
import { DIRECTIONS, map, menu, progress, state } from "./state";

/** What is seldom called is named only inside another function, so that it is not held from the launch on. */
export const adder: Adder = {
  start: (name, options) => start(name, options),
  resume: (name) => resume(name),
  turn(direction, player = 0) {
    const way = indexIn(DIRECTIONS, "direction", direction);
    whole("player", player, 0, +(game.snakes.length > 1));
    noteInput();
    act(() => current.screen.steer?.(player, way));
  },
  undo() {
    if (!isThinking() || session.phase < Phase.Over)
      refuse("mode", state().mode, "puzzle, in play");
    noteInput();
    act(undo);
  },
  state() {
    completeTurn();
    return state();
  },
  progress: () => progress(),
  map: () => map(),
  menu,
  onTick(listener) {
    if (listener !== undefined && typeof listener !== "function")
      refuse("listener", listener, "a function");
    session.watcher = listener;
    renewNews();
  },
  pause,
};
