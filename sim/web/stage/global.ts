// `window.adder`. What a script does through it is an input like any other, so it can be rewound.
import type { Adder } from "../../../src/adder";
import type { Stage } from "./stage";

export function publishAdder(stage: Stage): void {
  const showing = () => stage.timeline.boards[0].adder;
  const send = (call: (adder: Adder) => void) => stage.send(0, ({ adder }) => adder && call(adder));
  const adder: Adder = {
    start(mode, options) {
      // A rewind must start the same game, whatever becomes of the caller's object.
      const given = structuredClone(options);
      send((game) => game.start(mode, given));
    },
    resume: (mode) => send((game) => game.resume(mode)),
    turn: (direction, player) => send((game) => game.turn(direction, player)),
    undo: () => send((game) => game.undo()),
    pause: () => send((game) => game.pause()),
    onTick(listener) {
      const heard =
        typeof listener === "function" ? () => stage.timeline.seeking || listener() : listener;
      send((game) => game.onTick(heard));
    },
    state: () => showing()!.state(),
    progress: () => showing()!.progress(),
    menu: () => showing()!.menu(),
    map: () => showing()!.map(),
  };
  Object.defineProperty(window, "adder", { get: () => showing() && adder, configurable: true });
}
