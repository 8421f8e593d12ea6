// The `adder` command and the page, against the real firmware.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { botGame } from "../support/bots";
import {
  downloaded,
  drawLine,
  HAS_BROWSER,
  showTab,
  useBrowser,
  waitForText,
} from "../support/browser";
import { builtFiles, WATCHES } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { EMULATOR } from "../support/emulator-folder";
import { adder } from "../support/command";
import { run } from "../support/processes";
import { emulatedPeer, listen, scratch } from "../support/loopback";
import { playThrough } from "../support/replays";
import { emulatorTest } from "../support/scenario";
import { plugIn } from "../support/stand-ins";

const APPS = process.env.BANGLE_APPS;
const bench = useBrowser(!!EMULATOR);
const pageTest = test.skipIf(!EMULATOR || !HAS_BROWSER);

async function command(device, cwd, ...args) {
  const ran = await adder(cwd, ...args, "--port", await listen(emulatedPeer(device)));
  expect([ran.code, ran.error]).toEqual([0, ""]);
  device.run(1000);
  return ran.out;
}

function expectInstalled(device) {
  for (const [name, bytes] of Object.entries(builtFiles(device.target.id)))
    expect(device.read(name), name).toEqual(bytes);
}

function expectToPlay(device) {
  device.begin("classic");
  device.steer("down");
  expect([device.ticks(2).snakes[0].head, device.errors()]).toEqual([[5, 7], []]);
}

emulatorTest.each(WATCHES)(
  "%s: flashed, it opens from the launcher and plays by real events",
  async (board) => {
    const device = await EmulatedDevice.fresh(board);
    await command(device, scratch(), "flash");
    expectInstalled(device);
    device.command("Bangle.setLocked(false);Bangle.showLauncher()");
    device.run(1000);
    // On a watch fresh from the factory it is the fourth in the list, or the third.
    if (board === "banglejs1") device.choose(3);
    else device.tap(100, 150);
    device.run(2000);
    expect(device.state().screen).toBe("menu");
    expectToPlay(device);
  },
);

emulatorTest(
  "pixljs: its boot program is kept, Adder starts at power-on, and uninstalling puts it back",
  async () => {
    const cwd = scratch();
    const device = await EmulatedDevice.fresh("pixljs");
    device.write(".bootcde", Buffer.from("var earlier=7"));
    await command(device, cwd, "flash");
    expectInstalled(device);
    expect(device.state().screen).toBe("menu");
    await command(device, cwd, "uninstall", "--saves");
    expect(device.ask('[earlier,require("Storage").list().sort()]')).toEqual([
      7,
      [".boot0", ".bootcde"],
    ]);
  },
);

emulatorTest(
  "console: it can be flashed again in the middle of a game, which is kept",
  async () => {
    const device = await EmulatedDevice.open("console");
    device.type("  d");
    device.ticks(2);
    const port = await listen(emulatedPeer(device));
    expect((await adder(scratch(), "flash", "--board", "console", "--port", port)).out).toContain(
      "0 written",
    );
    device.launch();
    expect(device.state().tick).toBeGreaterThanOrEqual(2);
  },
);

emulatorTest("a backup restored to a fresh watch shows the same records", async () => {
  const cwd = scratch();
  const [old, fresh] = [
    await EmulatedDevice.open("banglejs2"),
    await EmulatedDevice.open("banglejs2"),
  ];
  const { best } = playThrough(old, botGame("banglejs2", "retro", 80, {}, true));
  await command(old, cwd, "backup", "saves.json");
  await command(fresh, cwd, "restore", "saves.json");
  for (const device of [old, fresh]) device.launch();
  expect([fresh.state().best, best > 0]).toEqual([best, true]);
  expect(fresh.pixels().join()).toBe(old.pixels().join());
});

emulatorTest.each(["a tarball", "a git URL"])(
  "installed from %s without its optional modules, it flashes a watch, which plays",
  async (source) => {
    const cwd = scratch();
    const spec =
      source === "a tarball"
        ? `./${(await run("npm", ["pack", "--silent", "--pack-destination", cwd], ".")).out.trim()}`
        : `git+${pathToFileURL(resolve("."))}`;
    writeFileSync(join(cwd, "package.json"), "{}");
    expect(
      await run("npm", ["install", "--ignore-scripts", "--no-audit", spec], cwd),
    ).toMatchObject({ code: 0 });
    await run("rm", ["-r", "node_modules/@stoprocent", "node_modules/node-ble"], cwd);
    const device = await EmulatedDevice.fresh("banglejs2");
    const installed = join(cwd, "node_modules/.bin/adder");
    expect(
      await run(installed, ["flash", "--port", await listen(emulatedPeer(device))], cwd),
    ).toMatchObject({ code: 0, error: "" });
    expect(await run(installed, ["site"], cwd)).toMatchObject({ code: 0, error: "" });
    expect(await run(installed, ["solve", "1"], cwd)).toMatchObject({ code: 0, out: "LLLDL\n" });
    device.launch();
    expectToPlay(device);
  },
);

pageTest(
  "a level drawn in the page is flashed and played, and the game pulled back replays in the page",
  async () => {
    const cwd = scratch();
    const page = await bench.open();
    await showTab(page, "Levels");
    await drawLine(page, [6, 0], [6, 5]);
    writeFileSync(join(cwd, "mine.txt"), await downloaded(page, "#level-export"));
    writeFileSync(join(cwd, "flash.config.json"), '{ "levels": ["mine.txt"] }');
    const device = await EmulatedDevice.fresh("banglejs1");
    await command(device, cwd, "flash");
    device.launch();
    device.begin("maze", 1);
    device.steer("right");
    expect(device.ticks(5).snakes[0]).toMatchObject({ head: [5, 2], alive: false });

    const { score, tick } = playThrough(device, botGame("banglejs1", "classic", 90, {}, true));
    await command(device, cwd, "pull", "game.json");
    await page.setInputFiles("#replay-open-file", join(cwd, "game.json"));
    await waitForText(page, "#scene-title", "Replay");
    await page.locator("#position").fill(String(tick));
    await waitForText(page, "#game", `classic, over, tick ${tick}, score ${score}`);
    expect(score).toBeGreaterThan(0);
  },
);

pageTest.each([
  ["bluetooth", "banglejs2"],
  ["serial", "banglejs1"],
])("the page installs over %s onto %s", async (way, board) => {
  const device = await EmulatedDevice.fresh(board);
  const page = await bench.open({ prepare: (it) => plugIn(it, emulatedPeer(device)) });
  await showTab(page, "Install");
  await page.click(`#install-${way}`);
  await waitForText(page, "#install-status", "Verified", 300_000);
  expectInstalled(device);
});

test.skipIf(!APPS)("the App Loader's folder passes BangleApps' own check", async () => {
  const copy = scratch();
  cpSync(APPS, copy, {
    recursive: true,
    filter: (path) => !/[\\/](\.git|node_modules)$/.test(path),
  });
  mkdirSync(join(copy, "node_modules"));
  cpSync("node_modules/acorn", join(copy, "node_modules/acorn"), { recursive: true });
  expect((await adder(copy, "app-loader", "apps/adder")).code).toBe(0);
  const { out, error, code } = await run(process.execPath, ["bin/sanitycheck.js"], copy);
  expect((out + error).split("\n").filter((line) => /\badder\b/.test(line))).toEqual([]);
  expect([code, out]).toEqual([0, expect.stringMatching(/\b0 errors/)]);
  // The store's rules for TypeScript need its plug-ins, and concern no file of ours.
  appendFileSync(join(copy, ".eslintrc.js"), ";module.exports.overrides.shift();");
  const env = { ESLINT_USE_FLAT_CONFIG: "false" };
  const eslint = [
    resolve("node_modules/eslint/bin/eslint.js"),
    "--max-warnings",
    "0",
    "apps/adder",
  ];
  expect(spawnSync(process.execPath, eslint, { cwd: copy, env, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "",
  });
  expect(JSON.parse(readFileSync(join(copy, "apps/adder/metadata.json"))).supports).toEqual([
    "BANGLEJS",
    "BANGLEJS2",
    "BANGLEJS3",
  ]);
});
