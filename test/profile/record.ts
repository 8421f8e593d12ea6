// Plays the game on the virtual boards, and counts how often each function and loop runs in each kind of moment.
import { countingFiles } from "../../firmware/build/build";
import type { Moment, Recording } from "../../firmware/build/profile";
import type { Replay } from "../../firmware/formats/replay/format";
import { ReplayPlayer } from "../../firmware/formats/replay/player";
import { filesFor } from "../../firmware/formats/replay/run";
import { SAVE_NAMES } from "../../firmware/formats/storage";
import { readCampaign } from "../../firmware/disk/level-files";
import { PUZZLES } from "../../firmware/formats/names";
import { carriedLevels, modesOf } from "../../firmware/targets/contents";
import { loadTarget } from "../../firmware/targets/load";
import type { Target } from "../../firmware/targets/target";
import { Air } from "../../sim/board/air";
import type { BoardOptions } from "../../sim/board/board";
import { Clock } from "../../sim/board/clock";
import { enterLobby } from "../../sim/board/intents";
import { seededRandom } from "../../sim/board/random";
import type { ModeName } from "../../src/adder";
import { DEFAULT_SPEED, periodOf } from "../../src/engine/speed";
import { botGame, fillingGame, type Choices } from "../support/bots";
import { carelessTurn } from "../support/matches";
import { isInRound } from "../support/moments";
import { waysOf } from "../support/puzzles";
import { adjust, LOOKS, type Steps } from "../support/rows";
import { addTarget, TARGETS } from "../support/targets";
import { VirtualDevice } from "../support/virtual-device";
import { walkThrough } from "../support/walk";
import { DIYS } from "../support/wirings";
import { Counter } from "./counter";

const COUNTER = "countRun";
const TICKS = 120;
/** A busy level of each mode that has any. */
const CHOICES: Record<string, Choices | undefined> = {
  maze: { level: 12 },
  quest: { level: 12 },
  hunt: { level: 8 },
  duel: { rival: 3, level: 4, length: 12 },
};

type Open = (options?: BoardOptions) => VirtualDevice;

/** Opens a board that runs the program as it was written, which needs more Storage than any build. */
function opener(target: Target, counter: Counter): Open {
  const files = countingFiles(target, COUNTER);
  return (options = {}) => {
    const device = new VirtualDevice(target, { ...options, files: { ...files, ...options.files } });
    const { board } = device;
    const later = board.later.bind(board);
    board.storage.capacity = Infinity;
    // A screen on pins is sent only what was painted.
    if (!target.wiring) device.stopPainting();
    // What a press leaves for the idle time has a timer of no length.
    board.later = (delay, action) => later(delay, delay > 1 ? action : () => counter.after(action));
    device.launch();
    return device;
  };
}

function walk(device: VirtualDevice, counter: Counter): void {
  // Each mode has its own way to begin, and its budget holds for the slowest.
  const step = (moment: Moment, where: string, action: () => void) =>
    counter.during(() => (action(), moment), device.target.id + (moment === "choose" ? where : ""));
  walkThrough(device, {
    step,
    launch: (where) => step("launch", where, () => (device.launch(), device.run(300))),
    forget() {
      device.leave();
      for (const name of SAVE_NAMES) device.board.storage.erase(name);
    },
  });
}

/** A streamed screen has code of its own for words, fills and walls. */
function paintScreens(device: VirtualDevice, counter: Counter): void {
  const during = (moment: Moment, action: () => void) =>
    counter.during(() => (action(), moment), "streamed");
  during("launch", () => device.launch());
  during("menu", () => device.menu("down"));
  for (const [mode, level] of [
    ["maze", 9],
    ["hunt", 1],
  ] as const)
    during("choose", () => device.start(mode, { level }));
}

function playGame(open: Open, counter: Counter, replay: Replay, look: Steps): void {
  const device = open({ files: filesFor(replay) });
  const scene = JSON.stringify([replay.board, replay.mode, replay.ticks, look]);
  const plain = replay.mode === "classic" && look === LOOKS.plain ? "move" : "tick";
  adjust(device, look);
  const player = new ReplayPlayer(replay, {
    start: (name, options) => device.start(name, options),
    turn: (way, snake) => device.turn(way, snake),
    state: () => device.state(),
    wake() {
      const { score } = device.state();
      counter.during(() => {
        device.wake();
        return counter.ignoring(() =>
          !isInRound(device) ? "other" : device.state().score > score ? "meal" : plain,
        );
      }, scene);
    },
  });
  while (player.step());
}

/** Goes round in a square, by the board's own controls. */
function steer(device: VirtualDevice, counter: Counter): void {
  device.start("wrap", { speed: 1 });
  device.turn("right");
  for (const way of ["down", "left", "up", "right"] as const) {
    const [{ direction }] = device.ticks().snakes;
    counter.during(() => (device.steer(way, direction), "turn"), `${device.target.id} in play`);
  }
}

function playPuzzles(device: VirtualDevice, counter: Counter): void {
  const levels = carriedLevels(PUZZLES, readCampaign(PUZZLES), device.target);
  for (let level = 5; level <= levels.length; level += 10) {
    const during = (moment: Moment, action: () => unknown) =>
      counter.during(() => (action(), moment), `${device.target.id} puzzle ${level}`);
    const [first, ...rest] = waysOf(levels[level - 1]).slice(0, -1);
    device.start(PUZZLES, { level });
    device.turn(first);
    for (const way of rest) during("puzzle", () => device.turn(way));
    for (let left = rest.length; left--;) during("undo", () => device.ask("adder.undo()"));
  }
}

function playLinked(open: Open, counter: Counter): void {
  const [clock, random] = [new Clock(), seededRandom(1)];
  const sides = new Air(clock, random).ends.map((antenna) => open({ clock, antenna }));
  sides.forEach(({ board }, side) => enterLobby(board, side > 0));
  for (let period = 0; period < 2 * TICKS; period++) {
    const states = sides.map((device) => device.state());
    states.forEach((state, side) => {
      if (state.screen === "playing" && random() < 0.3)
        sides[side].turn(carelessTurn(state, side, random));
    });
    if (states[0].screen === "over") return;
    counter.during(() => (clock.run(periodOf(DEFAULT_SPEED)), "linked"), "linked", sides.length);
  }
}

export async function recordProfile(): Promise<Recording> {
  const counter = new Counter();
  Object.assign(globalThis, { [COUNTER]: (label: string) => counter.count(label) });
  const wired = [DIYS.oled, DIYS.nokia, DIYS.colour].map((diy) => loadTarget("diy", { diy }));
  for (const target of [...TARGETS, ...(await Promise.all(wired))]) {
    addTarget(target);
    const open = opener(target, counter);
    const device = open();
    // A board on pins adds only its drivers, which a game shows well enough.
    const modes = (target.wiring ? ["classic"] : modesOf(target)) as ModeName[];
    if (!target.wiring) walk(device, counter);
    else if (target.wiring.panel) paintScreens(device, counter);
    steer(open(), counter);
    const gameOf = (mode: ModeName) => botGame(target.id, mode, TICKS, CHOICES[mode]);
    if (modes.includes("puzzle")) playPuzzles(open(), counter);
    for (const mode of modes.filter((each) => each !== "puzzle"))
      playGame(open, counter, gameOf(mode), LOOKS.plain);
    for (const look of [LOOKS.neon, LOOKS.rainbow, LOOKS.grid])
      playGame(open, counter, gameOf("classic"), look);
    // Its rules are the same everywhere, and this board is the quickest to simulate.
    if (target.id === "console") playGame(open, counter, fillingGame(target.id), LOOKS.plain);
    if (target.id === "banglejs1") playLinked(open, counter);
    if (device.errors().length) throw new Error(device.errors().join("\n"));
  }
  return counter.recording();
}

/** One line for each function, so that a change to the game is a small change to the file. */
export function formatProfile(recording: Recording): string {
  const lines = Object.keys(recording)
    .sort()
    .map((label) => `${JSON.stringify(label)}: ${JSON.stringify(recording[label])}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}
