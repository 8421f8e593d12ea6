// The two recipes of docs/architecture.md, followed in a copy of the project.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Pref } from "../../../src/app/profile";
import { MODES } from "../../../src/engine/modes";
import { copyProject } from "../../support/checkout";

/** Starts the last mode from the menu, leaves and continues it, and reruns its replay. */
const PLAY = `
import { runReplay } from "./firmware/formats/replay/run";
import { replayFromSaves } from "./firmware/formats/replay/record";
import { formatReplay, parseReplay } from "./firmware/formats/replay/format";
import { firmwareFor } from "./firmware/build/cache";
import { loadTarget } from "./firmware/targets/load";
import { VirtualDevice } from "./test/support/virtual-device";
const { target, files } = await firmwareFor(await loadTarget("tall"));
const device = new VirtualDevice(target, { files });
device.launch();
device.menu("up", "up", "select");
device.turn("right");
device.ticks(5);
device.launch();
device.menu("select");
for (const way of Array(3).fill(["down", "left", "up", "right"]).flat()) (device.turn(way), device.ticks(3));
device.run(100);
const replay = replayFromSaves("tall", Object.fromEntries(device.board.storage.files));
console.log(JSON.stringify([device.state(), runReplay(parseReplay(formatReplay(replay))), device.errors()]));
`;

test("a board is two files, and a mode one record in one list", async () => {
  const { write, adder, node } = copyProject();
  const read = (path) => readFileSync(path, "utf8");

  write("firmware/boards/tall.ts", read("firmware/boards/pixljs.ts"));
  write(
    "firmware/targets/boards/tall.ts",
    read("firmware/targets/boards/pixljs.ts")
      .replace('id: "pixljs"', 'id: "tall"')
      .replace("height: 64", "height: 128")
      .replace('"duel"]', '"duel", "famine"]')
      .replace("bigColumns: 25", "bigColumns: 32")
      .replace("bigRows: 11", "bigRows: 30")
      .replace("budget: 30", "budget: 40"),
  );
  write("src/engine/modes/famine.ts", /```ts\n(.*?)```/s.exec(read("docs/architecture.md"))[1]);
  write(
    "src/engine/modes/index.ts",
    'import { famine } from "./famine";\n' +
      read("src/engine/modes/index.ts").replace(/,?\s*\];/, ", famine];"),
  );
  write("play.ts", PLAY);

  expect((await adder("build", "--board", "tall")).out).toContain("tall");
  expect(JSON.parse((await node("--import", "tsx", "play.ts")).out)).toMatchObject([
    { screen: "over", mode: "famine", width: 32, height: 30, tick: 30, outcome: "time" },
    { ticks: 30, outcome: "time" },
    [],
  ]);
});

test("the save has a record for every mode", () => {
  expect(Pref.Record + MODES.length).toBeLessThanOrEqual(Pref.QuestReached);
});
