// docs/recipes.md, followed to the letter in a copy of the project.
import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { copyProject } from "../../support/checkout";

const RECIPES = readFileSync("docs/recipes.md", "utf8")
  .split(/^## /m)
  .map((text) => ({
    title: text.split("\n")[0],
    files: [...text.matchAll(/^Write `(.+?)`:\n\n```\w*\n([^]*?)```/gm)],
    lists: [...text.matchAll(/Add `(\w+)` to `(\w+)` in `(.+?)`/g)],
  }))
  .filter(({ files }) => files.length);

function follow({ root, read, write }, { files, lists: [[, name, list, listPath]] }) {
  for (const [, path, text] of files) {
    expect(() => read(path), "it must be a new file").toThrow("ENOENT");
    mkdirSync(dirname(join(root, path)), { recursive: true });
    write(path, text);
  }
  const from = relative(dirname(listPath), files.at(-1)[1]).replace(/\.ts$/, "");
  const end = new RegExp(`(const ${list}\\b[^]*?),?\\s*(\\]\\)?;)`);
  write(
    listPath,
    `import { ${name} } from "./${from}";\n${read(listPath).replace(end, `$1, ${name}$2`)}`,
  );
}

/** Uses each addition from the menus, with a launch in between, and prints what it finds. */
const PLAY = `
import { firmwareFor } from "./firmware/build/cache";
import { parseLevel } from "./firmware/formats/level/parse";
import { formatReplay, parseReplay } from "./firmware/formats/replay/format";
import { replayFromSaves } from "./firmware/formats/replay/record";
import { runReplay } from "./firmware/formats/replay/run";
import { withLevels } from "./firmware/targets/firmware";
import { loadTarget } from "./firmware/targets/load";
import { readCampaign } from "./firmware/disk/level-files";
import { clearOwn } from "./test/support/replays";
import { storedOn } from "./test/support/saves";
import { VirtualDevice } from "./test/support/virtual-device";
import { wordsDuring } from "./test/support/words";

const own = parseLevel("name: Mine\\n\\n>$.......\\n.........\\n.........");
const { target, files } = withLevels(await firmwareFor(await loadTarget("tall")), readCampaign(), [own]);
const device = new VirtualDevice(target, { files });
const fromMenu = (...rows) => (device.launch(), device.choose(...rows), device.skipLesson());
const rerun = () => runReplay(parseReplay(formatReplay(replayFromSaves("tall", Object.fromEntries(device.board.storage.files)))));
const found = {};

fromMenu("famine");
device.turn("right");
device.ticks(5);
fromMenu("continue");
for (const way of Array(3).fill(["down", "left", "up", "right"]).flat()) (device.turn(way), device.ticks(3));
device.run(100);
found.mode = [device.state(), rerun()];

fromMenu("maze", "mine");
const before = device.ask("adder.map()")[0];
device.turn("right");
device.ticks(1);
device.launch();
found.tile = [before, device.state().score, device.state().snakes[0].alive, device.ask("adder.map()")[0].includes("$")];

const foods = () => new Set([1, 2, 3].map(() => (fromMenu("wrap"), String(device.state().food)))).size;
found.setting = [foods() > 1, (fromMenu("settings", "practice"), foods())];

device.launch();
found.screen = [wordsDuring(device, () => device.choose("motto")).split("\\n").at(-1), device.page()];
device.menu("select");
found.screen.push(device.page().rows[device.page().selected]);

fromMenu("garden");
found.campaign = [device.page().rows];
clearOwn(device, "garden", 1, {});
const { stars } = device.progress();
fromMenu("garden");
found.campaign.push(stars, device.page().rows, storedOn(device).notes.get("reached:quest") ?? 0);
console.log(JSON.stringify({ ...found, errors: device.errors() }));
`;

test("each recipe is new files and one list, and works after a relaunch, on a new board", async () => {
  expect(RECIPES.map(({ title, lists }) => [title, lists.length])).toEqual(
    ["mode", "tile", "setting", "screen", "campaign"].map((what) => [`A ${what}`, 1]),
  );
  const project = copyProject();
  const { read, write, node } = project;
  for (const recipe of RECIPES) follow(project, recipe);

  write("firmware/boards/tall.ts", read("firmware/boards/pixljs.ts"));
  write(
    "firmware/targets/boards/tall.ts",
    read("firmware/targets/boards/pixljs.ts")
      .replace('id: "pixljs"', 'id: "tall"')
      .replace("height: 64", "height: 128")
      .replace(/modes: .*/, 'modes: "all",')
      .replace(/features: .*/, 'features: ["records", "stars"],')
      .replace("bigColumns: 25", "bigColumns: 32")
      .replace("bigRows: 11", "bigRows: 30")
      .replace("budget: 30", "budget: 64"),
  );
  // The helpers would build every other board too.
  write(
    "test/support/targets.ts",
    read("test/support/targets.ts").replace(/USUAL_BUILDS = .*/, "USUAL_BUILDS = [];"),
  );
  write("play.ts", PLAY);

  const { out, error } = await node("--import", "tsx", "play.ts");
  expect(error).toBe("");
  expect(JSON.parse(out)).toMatchObject({
    mode: [
      { screen: "over", mode: "famine", width: 32, height: 30, tick: 30, outcome: "time" },
      { ticks: 30, outcome: "time" },
    ],
    tile: [expect.stringMatching(/^0\$/), 5, true, false],
    setting: [true, 1],
    screen: ["eat and grow", null, "Motto"],
    campaign: [["Bed", "Back"], 3, ["Continue", "Bed", "Path", "Back"], 0],
    errors: [],
  });
});
