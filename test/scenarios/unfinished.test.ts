// Several games, each left unfinished.
import { expect } from "vitest";
import { replayFromSaves } from "../../firmware/formats/replay/record";
import { hasSpareStorage } from "../../firmware/targets/budgets";
import { LEVELS_FILES } from "../../firmware/formats/storage";
import { TARGETS, WATCHES, clockedModes } from "../support/built";
import { setDay } from "../support/daily";
import { giveUp } from "../support/rows";
import { savesOn } from "../support/saves";
import { differing, scenario } from "../support/scenario";

const SMALL = TARGETS.filter((target) => !hasSpareStorage(target)).map(({ id }) => id);

/** Leaves a game at its second tick, and gives what it looks like. */
function leave(device, name) {
  device.ask(`adder.start("${name}")`);
  device.turn("down");
  device.ticks(2);
  const seen = positionOf(device);
  device.launch();
  return seen;
}

function positionOf(device) {
  const { mode, tick, score, snakes, enemies } = device.state();
  return { mode, tick, score, snakes, enemies, map: device.ask("adder.map()") };
}

scenario("each mode and the daily game keep their own, in any order", WATCHES, (device) => {
  setDay(device, 20_800);
  const names = [...clockedModes(device.target), "daily"];
  const left = names.map((name) => leave(device, name));
  device.choose("continue");
  expect(positionOf(device)).toEqual(left.at(-1));
  for (const nth of [3, 0, 8, 5, 1, 7, 2, 6, 4]) {
    device.ask(`adder.resume("${names[nth]}")`);
    expect(positionOf(device), names[nth]).toEqual(left[nth]);
  }
  device.launch();
  device.choose("continue");
  expect(positionOf(device)).toEqual(left[4]);
});

scenario("the question comes only if a game would be replaced", WATCHES, (device) => {
  const maze = leave(device, "maze");
  device.begin("retro");
  expect(device.state()).toMatchObject({ screen: "ready", mode: "retro" });
  device.launch();
  device.choose("maze");
  expect(device.page().rows[0]).toBe("Continue");
  device.choose(1);
  expect(device.page().title).toBe("End Maze?");
  device.run(400);
  device.choose("continue");
  expect(positionOf(device)).toEqual(maze);
});

scenario("each mode keeps its own last replay", WATCHES, (device) => {
  for (const mode of ["classic", "timed"]) {
    device.start(mode, { speed: 9 });
    device.turn(mode === "timed" ? "left" : "up");
    device.ticks(30);
    device.run(100);
  }
  const files = { ...savesOn(device), [LEVELS_FILES[0]]: device.read(LEVELS_FILES[0]) };
  const pulled = [undefined, "classic"].map((name) => replayFromSaves("banglejs2", files, name));
  expect(pulled).toMatchObject([
    { mode: "timed", turns: "0l", result: { outcome: "wall" } },
    { mode: "classic", turns: "0u", result: { outcome: "wall" } },
  ]);
  expect(() => replayFromSaves("banglejs2", files, "hunt")).toThrow("hunt");
});

scenario("a small board keeps one, and asks before any other", SMALL, (device) => {
  const maze = leave(device, "maze");
  device.ask('adder.resume("maze")');
  expect(positionOf(device)).toEqual(maze);
  device.launch();
  device.choose("retro");
  giveUp(device);
  expect(device.state()).toMatchObject({ screen: "ready", mode: "retro" });
  expect(() => device.ask('adder.resume("maze")')).toThrow("one with an unfinished game");
});

scenario("resuming what is not there changes nothing", [...WATCHES, ...SMALL], (device) => {
  device.start("wrap");
  device.turn("right");
  for (const name of ["hunt", "chess"])
    expect(() => device.ask(`adder.resume("${name}")`)).toThrow(`Bad mode "${name}"`);
  expect(device.ticks(2)).toMatchObject({ screen: "playing", mode: "wrap", tick: 2 });
});

scenario("resuming one game in the middle of another paints its own arena", WATCHES, (device) => {
  leave(device, "maze");
  const resumed = () => (device.ask('adder.resume("maze")'), device.pixels());
  const fromMenu = resumed();
  device.start("classic");
  device.turn("down");
  expect(differing(fromMenu, resumed())).toBe(0);
});
