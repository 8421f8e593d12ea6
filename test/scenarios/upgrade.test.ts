// Saves that the releases wrote, in test/fixtures.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { readCampaign, readLevel } from "../../firmware/disk/level-files";
import { packLevels } from "../../firmware/formats/level/pack";
import { SAVE_SLOTS } from "../../firmware/formats/storage";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { BOARDS, WATCHES } from "../support/built";
import { setDay } from "../support/daily";
import { releasedFiles, savesOn, storedOn } from "../support/saves";
import { scenario } from "../support/scenario";

const LATER = JSON.parse(readFileSync("test/fixtures/second-release/twelve-ticks-on.json", "utf8"));

for (const [mode, expected] of Object.entries(LATER))
  scenario(
    `an unfinished ${mode} goes on as it did in its release`,
    mode === "quest" ? ["banglejs2"] : ["banglejs2", "console"],
    (device) => {
      device.launch();
      device.menu("select");
      device.run(1250);
      if (device.state().screen === "ready") device.turn("down");
      const { best, record, ...state } = device.ticks(12);
      expect([best, record]).not.toContain(undefined);
      expect({ state, progress: device.progress(), map: device.ask("adder.map()") }).toMatchObject(
        expected,
      );
    },
    releasedFiles(`second-release/${mode}`),
  );

const OWN = readLevel("test/fixtures/level-v1.txt");
const withOwn = (...own) => ({ [LEVELS_NAME]: packLevels(readCampaign(), own) });
const recordOf = (device, mode, options) => (device.start(mode, options), device.state().record);

scenario(
  "a player's settings, records, stars, streak and daily game all come through",
  WATCHES,
  (device) => {
    setDay(device, 20_806);
    device.launch();
    expect(Object.keys(savesOn(device))).toEqual(SAVE_SLOTS);
    expect(Object.fromEntries(storedOn(device).notes)).toMatchObject({
      "set:speed": 4,
      "set:look": 1,
      "set:grid": 1,
      "set:theme": 2,
      "best:quest": 6,
      "reached:quest": 3,
      "reached:maze": 2,
    });
    device.ask('adder.resume("daily")');
    expect([device.state(), device.progress()]).toMatchObject([
      { mode: "wrap", tick: 3 },
      { streak: 7 },
    ]);
    expect([6, 3].map((speed) => recordOf(device, "classic", { speed }))).toEqual([12, 6]);
    expect(recordOf(device, "maze", { level: 13, speed: 6 })).toBe(5);
    expect(
      [1, 2, 3].map((level) => (device.start("quest", { level }), device.progress().stars > 0)),
    ).toEqual([true, true, false]);
    setDay(device, 20_802);
    device.ask('adder.start("daily")');
    expect(device.state().record).toBe(50);
  },
  { ...releasedFiles("second-release/player"), ...withOwn(OWN) },
);

scenario(
  "a level of your own keeps its record under a new name, and Records names it",
  WATCHES,
  (device) => {
    device.leave();
    device.write(
      LEVELS_NAME,
      withOwn({ ...OWN, rows: [">...."] }, { ...OWN, name: "Renamed" })[LEVELS_NAME],
    );
    device.launch();
    device.choose("records", "maze");
    expect(device.page().rows).toEqual(["Meadow", "Renamed", "Back"]);
    expect([13, 14].map((level) => recordOf(device, "maze", { level, speed: 6 }))).toEqual([0, 5]);
  },
  { ...releasedFiles("second-release/player"), ...withOwn(OWN) },
);

scenario(
  "the first release's game and record come through",
  BOARDS,
  (device) => {
    device.launch();
    expect(storedOn(device).notes.get("best:classic")).toBe(7);
    device.choose("continue");
    expect(device.state()).toMatchObject({ screen: "playing", mode: "hunt" });
  },
  releasedFiles("saves-v1"),
);
