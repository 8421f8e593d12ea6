// Walks a device through every screen. The pictures and the pixel comparison both use it.
import { featuresOf, modesOf } from "../../firmware/targets/contents";
import { readCampaign } from "../../firmware/disk/level-files";
import { PUZZLES_NAME } from "../../firmware/formats/storage";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { botGame, type Choices } from "../support/bots";
import { builtFiles } from "../support/built";
import { setDay } from "../support/daily";
import type { Device } from "../support/device";
import { clearOwn, cue, playThrough } from "../support/replays";
import { adjust } from "../support/rows";

/** The tick and the level at which a mode makes a good picture. */
const MOMENTS: Record<string, [tick: number, level: number] | undefined> = {
  retro: [110, 1],
  wrap: [160, 1],
  maze: [90, 9],
  timed: [120, 1],
  hunt: [5, 8],
  duel: [50, 0],
  quest: [70, 10],
  puzzle: [9, 17],
};

export function tourScreens(device: Device, look: (name: string) => void): void {
  const board = device.target.id;
  const step = (name: string, action: () => unknown) => (action(), look(name));
  const fromTitle = (...rows: (number | string)[]) => (device.launch(), device.choose(...rows));
  const play = (...game: [string, number, Choices & { big?: boolean }]) =>
    playThrough(device, botGame(board, ...game));

  step("title", () => (setDay(device, 20_800), device.launch()));
  step("title-end", () => device.moveTo(device.page().rows.length - 1));
  step("games", () => fromTitle("more games"));
  step("levels", () => fromTitle("maze"));
  step("duels", () => fromTitle("duel"));
  step("settings", () => fromTitle("settings"));
  step("speeds", () => device.choose(0));
  if (device.target.buttons.length)
    step("try", () => {
      fromTitle("settings", "controls");
      if (device.page()) device.choose(0);
    });
  if (device.target.buttons.length && !device.target.touch) adjust(device, { controls: 1 });
  step("lesson", () => fromTitle("hunt"));
  step("hunt-ready", () => device.skipLesson());
  step("maze-ready", () => device.start("maze", { level: 3 }));
  step("wrap-ready", () => device.start("wrap"));
  if (modesOf(device.target).includes("quest")) {
    step("quest-lesson", () => fromTitle("quest", 0));
    step("quest-ready", () => device.start("quest"));
  }
  step("ready", () => device.start("classic", { big: 1 }));
  step("classic", () => play("classic", 200, { big: true }));
  step("paused", () => device.pauseButton());
  step("give-up", () => device.choose(1, "classic"));
  step("count-down", () => (device.run(400), device.choose(0)));
  step("record", () => (device.ticks(40), device.run(320)));
  step(
    "over",
    () => (
      device.start("classic", { big: 1 }),
      device.turn("up"),
      device.ticks(9),
      device.run(170)
    ),
  );
  step("small-cells", () => play("classic", 420, {}));
  for (const mode of modesOf(device.target).slice(1)) {
    const [ticks, level] = MOMENTS[mode] ?? [20, 1];
    const big = !["maze", "quest", "hunt", "puzzle"].includes(mode);
    step(mode, () => play(mode, ticks, { level, seed: 5, length: mode === "hunt" ? 6 : 0, big }));
  }
  step("puzzle-paused", () => device.pauseButton());
  device.leave();
  device.write(PUZZLES_NAME, builtFiles(board)[PUZZLES_NAME]);
  device.launch();
  step("solved", () => (clearOwn(device, "puzzle", 2, {}), device.run(700)));
  step("puzzles", () => fromTitle("puzzle"));
  step("cleared", () => (clearLevel(device), device.run(320)));
  step("next-level", () => device.run(1000));
  step("two-players", () => device.start("duel", { rival: 0, big: 1 }));
  step("round-over", () => (device.turn("up"), device.ticks(3), device.run(170)));
  if (featuresOf(device.target).includes("records")) {
    step("records", () => fromTitle("records"));
    step("classic-records", () => device.choose("classic"));
    step("clear", () => fromTitle("records", "clear records"));
  }
  if (featuresOf(device.target).includes("daily")) {
    step("daily-ready", () => device.ask('adder.start("daily")'));
    step("daily-over", () => (device.turn("up"), device.ticks(40)));
    step("calendar", () => fromTitle("records", "daily medals"));
  }
  if (featuresOf(device.target).includes("stars")) {
    device.leave();
    device.write(LEVELS_NAME, builtFiles(board)[LEVELS_NAME]);
    device.launch();
    step("starred", () => clearOwn(device, "maze", 1, {}));
    step("finale", () => (clearOwn(device, "maze", 12, {}), device.run(2500)));
    step("stars", () => fromTitle("maze"));
  }
  const looks = {
    neon: { look: 1, theme: 2 },
    "rainbow-grid": { look: 1, grid: 1 },
    "plain-other-theme": { look: -2, theme: device.target.darkTheme ? -1 : 0, grid: 1 },
  };
  for (const [name, steps] of Object.entries(looks)) {
    adjust(device, steps);
    step(name, () => play("classic", 150, { seed: 2, big: true }));
  }
}

/** Plays the first level of Maze up to the tick that clears it. */
export function clearLevel(device: Device): void {
  const player = cue(device, botGame(device.target.id, "maze", 400));
  const goal = readCampaign()[0].goal;
  while (device.state().score < goal) player.step();
}
