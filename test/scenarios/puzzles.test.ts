import { expect } from "vitest";
import { readCampaign } from "../../firmware/disk/level-files";
import { parseLevel } from "../../firmware/formats/level/parse";
import { replayFromSaves } from "../../firmware/formats/replay/record";
import { runReplay } from "../../firmware/formats/replay/run";
import { PUZZLES_NAME } from "../../firmware/formats/storage";
import { carriedLevels } from "../../firmware/targets/contents";
import { withLevels } from "../../firmware/targets/firmware";
import { seededRandom } from "../../sim/board/random";
import { BOARDS, buildOf, builtFiles } from "../support/built";
import { pauseButtons } from "../support/device";
import { driven } from "../support/diy";
import { waysOf } from "../support/puzzles";
import { savesOn } from "../support/saves";
import { differing, scenario } from "../support/scenario";

const ALL = readCampaign("puzzle");
const EVERY = [...BOARDS, ...(await driven("oled", "nokia"))];
const mapOf = (device) => device.ask("adder.map()").join("\n");
const play = (device, solution) => waysOf({ solution }).forEach((way) => device.turn(way));

scenario("the solver's moves clear every level for three stars", EVERY, (device) => {
  const levels = carriedLevels("puzzle", ALL, device.target);
  expect(levels.length).toBe(device.target.start === "launcher" ? 60 : 20);
  for (const [index, { solution }] of levels.entries()) {
    device.start("puzzle", { level: index + 1 });
    play(device, solution);
    expect([device.state().outcome, device.progress().stars], `${index + 1}`).toEqual(["won", 3]);
    // The emulator's clock stands still between two commands, and the save waits for it.
    device.run(1);
  }
});

scenario("undo gives back each earlier map and picture, even after a relaunch", EVERY, (device) => {
  const random = seededRandom(2);
  const level = device.target.start === "launcher" ? 50 : 20;
  const ways = waysOf(ALL[level - 1]).slice(0, 24);
  device.start("puzzle", { level });
  const seen = ways.map((way) => {
    const before = mapOf(device);
    device.turn(way);
    // A step aside, and back.
    const [{ tick }, pixels] = [device.state(), device.pixels()];
    device.turn(ways[Math.floor(random() * ways.length)]);
    if (device.state().tick > tick) device.ask("adder.undo()");
    expect(differing(pixels, device.pixels())).toBe(0);
    return before;
  });
  device.launch();
  device.menu("select");
  for (const before of seen.reverse()) {
    device.ask("adder.undo()");
    expect(mapOf(device)).toBe(before);
  }
  device.ask("adder.undo()");
  expect(device.state().tick).toBe(0);
});

scenario("buttons alone undo and restart, and Next leads on", EVERY, (device) => {
  device.begin("puzzle", 0);
  const start = mapOf(device);
  play(device, ALL[0].solution.slice(0, 3));
  // Where Select also steps straight on, it is held to pause.
  if (device.target.wiring) device.pressTogether(pauseButtons(device.target), 700);
  else device.pauseButton();
  device.choose(0);
  expect(device.state()).toMatchObject({ screen: "paused", tick: 2 });
  device.choose(1);
  expect([device.state().screen, mapOf(device)]).toEqual(["ready", start]);
  play(device, ALL[0].solution);
  device.run(800);
  device.menu("select");
  expect([device.state().screen, device.progress().level]).toEqual(["ready", 2]);
  device.launch();
  device.choose("puzzle");
  expect(device.page().rows).toEqual([
    "Continue",
    ...ALL.slice(0, 5).map(({ name }) => name),
    "Back",
  ]);
});

scenario("a tap takes a move back", ["banglejs2", "banglejs3"], (device) => {
  device.start("puzzle");
  device.swipe("left");
  device.swipe("left");
  device.tap(100, 100);
  expect(device.state()).toMatchObject({ screen: "playing", tick: 1 });
});

scenario("a hint comes after a while, and costs that try its third star", BOARDS, (device) => {
  const { solution } = ALL[1];
  device.start("puzzle", { level: 2 });
  const thirdChoice = () => (device.pauseButton(), device.choose(2), device.run(3000));
  play(device, solution[0]);
  thirdChoice();
  expect(device.state()).toMatchObject({ screen: "playing", tick: 1 });
  for (let count = 0; count < 31; count++) {
    device.ask("adder.undo()");
    play(device, solution[0]);
  }
  thirdChoice();
  expect(device.state().tick).toBe(solution.length / 2);
  play(device, solution.slice(solution.length / 2));
  expect([device.state().outcome, device.progress().stars]).toEqual(["won", 2]);
});

scenario("your own puzzle follows the built-in ones, and its replay holds it", BOARDS, (device) => {
  const { id } = device.target;
  const own = parseLevel("name: Mine\n>&_#\n.=FH");
  const { files } = withLevels(buildOf(id), readCampaign(), [own]);
  device.leave();
  device.write(PUZZLES_NAME, files[PUZZLES_NAME]);
  device.launch();
  device.begin("puzzle", "mine");
  play(device, "RD");
  device.ask("adder.undo()");
  play(device, "DRR");
  device.run(100);
  const replay = replayFromSaves(id, { ...builtFiles(id), ...files, ...savesOn(device) });
  expect(runReplay(replay)).toEqual({ ticks: 4, score: 1, outcome: "won" });
});

scenario("undo is refused outside a puzzle", ["pixljs"], (device) => {
  device.start("classic");
  expect(() => device.ask("adder.undo()")).toThrow("use puzzle");
});
