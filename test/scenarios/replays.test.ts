// The recorded games pin the rules. If one fails, every replay that players hold has changed too.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCampaign, readLevel } from "../../firmware/disk/level-files";
import { parseBackup } from "../../firmware/formats/backup";
import { packLevels } from "../../firmware/formats/level/pack";
import { MODE_NAMES } from "../../firmware/formats/names";
import { modesOf } from "../../firmware/targets/contents";
import { parseReplay } from "../../firmware/formats/replay/format";
import { runReplay } from "../../firmware/formats/replay/run";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { BOARDS, targetOf } from "../support/built";
import { playThrough } from "../support/replays";
import { scenario } from "../support/scenario";

const FOLDER = "test/fixtures/replays";
const replays = readdirSync(FOLDER).map((name) => [
  name,
  parseReplay(readFileSync(`${FOLDER}/${name}`)),
]);

test("every mode has a recorded game", () => {
  expect(new Set(replays.map(([, replay]) => replay.mode))).toEqual(new Set(MODE_NAMES));
});

for (const [name, replay] of replays)
  scenario(
    `${name} ends as recorded, here and in Node`,
    replay.mode === "wrap"
      ? [replay.board]
      : BOARDS.filter((board) => modesOf(targetOf(board)).includes(replay.mode)),
    (device) => {
      const { tick, score, outcome } = playThrough(device, replay);
      expect({ ticks: tick, score, outcome }).toEqual({ ticks: replay.ticks, ...replay.result });
      expect(runReplay(replay)).toEqual({ ticks: tick, score, outcome });
    },
  );

scenario(
  "a save of version 1 opens whole",
  BOARDS,
  (device) => {
    device.menu("select");
    device.run(1250);
    const snake = { head: [9, 11], length: 5, direction: "down", alive: true };
    expect(device.ticks(3)).toMatchObject({
      mode: "hunt",
      tick: 23,
      score: 20,
      snakes: [snake],
      enemies: [[8, 9]],
    });
    // Its speed is 7, and it holds a record.
    device.start("classic");
    device.turn("right");
    device.run(370);
    expect(device.state()).toMatchObject({ tick: 2, best: 7 });
  },
  parseBackup(readFileSync("test/fixtures/saves-v1.json")),
);

scenario(
  "a level of version 1 appears in the menu and plays",
  BOARDS,
  (device) => {
    device.begin("maze", 1);
    expect(device.state()).toMatchObject({
      mode: "maze",
      width: 12,
      height: 6,
      snakes: [{ head: [1, 1], length: 4 }],
    });
    device.turn("right");
    expect(device.ticks(3).snakes[0].head).toEqual([9, 4]);
  },
  { [LEVELS_NAME]: packLevels(readCampaign(), [readLevel("test/fixtures/level-v1.txt")]) },
);
