import xterm from "@xterm/headless";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import js from "@eslint/js";
import { Linter } from "eslint";
import { contentsOf } from "../../firmware/formats/saves";
import { expect, test, vi } from "vitest";
import { toBinary } from "../../firmware/formats/bytes";
import { botGame } from "../support/bots";
import { builtFiles } from "../support/built";
import { copyBuilds } from "../support/checkout";
import { adder, BIN } from "../support/command";
import { run, runNode } from "../support/processes";
import { blankBoard, listen, scratch, virtualPeer } from "../support/loopback";
import { playThrough } from "../support/replays";
import { openVirtual } from "../support/virtual";

test("help, version and a typo", async () => {
  const cwd = scratch();
  expect((await adder(cwd, "--help")).out).toMatch(/simulator[^]*flash[^]*uninstall/);
  expect((await adder(cwd, "--version")).out).toBe(
    `${JSON.parse(readFileSync("package.json")).version}\n`,
  );
  expect(await adder(cwd, "falsh")).toMatchObject({
    code: 1,
    error: expect.stringContaining("Did you mean flash?"),
  });
  expect(await adder(cwd, "flash", "--dryrun")).toMatchObject({
    code: 1,
    error: expect.stringContaining("Did you mean --dry-run?"),
  });
});

test("a command finishes its work when nothing reads its output any more", async () => {
  const cwd = scratch();
  const child = spawn(process.execPath, [BIN, "build"], { cwd });
  child.stdout.destroy();
  expect((await once(child, "exit"))[0]).toBe(0);
  expect(existsSync(join(cwd, "dist/pixljs"))).toBe(true);
});

test("level prints the canonical form, or the place of the fault", async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "a.txt"), "GOAL: 2\r\n> ...\r\n");
  writeFileSync(join(cwd, "b.txt"), ">.\n.?");
  expect(await adder(cwd, "level", "a.txt")).toEqual({
    code: 0,
    out: "version: 2\nname: Untitled\ngoal: 2\n\n>....\n",
    error: "",
  });
  expect(await adder(cwd, "level", "b.txt")).toMatchObject({
    code: 1,
    out: "",
    error: expect.stringContaining("b.txt: line 2, column 2"),
  });
});

test("a game is pulled from a device and rerun; its saves move to another whole", async () => {
  const cwd = scratch();
  const device = openVirtual("pixljs");
  const { score, tick } = playThrough(device, botGame("pixljs", "maze", 150, {}, true));
  device.run(100);
  const port = await listen(virtualPeer(device.board));
  expect((await adder(cwd, "pull", "game.json", "--port", port)).code).toBe(0);
  expect((await adder(cwd, "replay", "game.json")).out).toBe(
    `maze: score ${score}, ${tick} ticks, outcome wall\n`,
  );
  expect((await adder(cwd, "pull", "game.json", "--port", port)).error).toContain("exists already");

  const absent = await adder(cwd, "pull", "hunt.json", "--mode", "hunt", "--port", port);
  expect(absent).toMatchObject({ code: 1, error: expect.stringContaining("No hunt game") });

  expect((await adder(cwd, "backup", "saves.json", "--port", port)).code).toBe(0);
  const other = blankBoard("pixljs");
  other.storage.write("adder.save0", Uint8Array.of(1, 2, 3));
  expect(
    (await adder(cwd, "restore", "saves.json", "--port", await listen(virtualPeer(other)))).code,
  ).toBe(0);
  expect(contentsOf(other.saves)).toEqual(contentsOf(device.board.saves));
  expect(readdirSync(join(cwd, "adder-backups"))).toHaveLength(1);
});

test.each([
  ["X", (child) => child.stdin.write("x"), 0],
  ["a signal", (child) => child.kill("SIGTERM"), 143],
])("play runs in a terminal, and %s restores it and keeps the game", async (_name, end, code) => {
  const home = scratch();
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const text = () =>
    Array.from({ length: 24 }, (_, y) =>
      terminal.buffer.active.getLine(y).translateToString(),
    ).join("\n");
  const shows = (words) => vi.waitFor(() => expect(text()).toContain(words), { timeout: 60_000 });
  const child = spawn(process.execPath, [BIN, "play"], {
    cwd: home,
    env: { ...process.env, ADDER_HOME: home },
  });
  terminal.write("before");
  child.stdout.on("data", (data) => terminal.write(data));
  await shows("> Play");
  child.stdin.write(" d");
  await shows("oo0");
  end(child);
  expect(await new Promise((done) => child.on("close", done))).toBe(code);
  await shows("before");
  expect(existsSync(join(home, "console-saves.json"))).toBe(true);
});

test("the packed files are enough to build, and to write the site and the App Loader's folder", async () => {
  const cwd = scratch();
  const packed = await run("npm", ["pack", "--silent", "--pack-destination", cwd], ".");
  await run("tar", ["xzf", packed.out.trim()], cwd);
  symlinkSync(resolve("node_modules"), join(cwd, "package/node_modules"));
  // The builds that are kept count only if the package has every file of the source. Pixl.js's is made afresh.
  copyBuilds(join(cwd, "package"), (name) => !name.startsWith("pixljs"));
  const work = join(cwd, "work");
  mkdirSync(work);
  for (const args of [["build", "--board", "pixljs"], ["site"], ["app-loader"]])
    expect(await runNode([join(cwd, "package/bin/adder.js"), ...args], work)).toMatchObject({
      code: 0,
      error: "",
    });
  expect(readFileSync(join(work, "dist/pixljs/adder.app.js"), "utf8")).toBe(
    toBinary(builtFiles("pixljs")["adder.app.js"]),
  );
  const site = readdirSync(join(work, "dist/site"));
  expect([site.includes("index.html"), site.includes("emulator")]).toEqual([true, false]);
  const { storage, screenshots, data, requires_firmware } = JSON.parse(
    readFileSync(join(work, "dist/app-loader/adder/metadata.json")),
  );
  expect(
    [...storage, ...screenshots].filter(
      ({ url }) => !existsSync(join(work, "dist/app-loader/adder", url)),
    ),
  ).toEqual([]);
  expect(requires_firmware).toBe("2v26");
  expect(data).toEqual([0, 1, 2, 3].map((slot) => ({ name: `adder.save${slot}` })));
});

test("the App Loader's folder gives the store's lint nothing to warn of", async () => {
  const cwd = scratch();
  expect((await adder(cwd, "app-loader", "adder")).code).toBe(0);
  const scripts = readdirSync(join(cwd, "adder")).filter((name) => name.endsWith(".js"));
  const config = {
    ...js.configs.recommended,
    languageOptions: { sourceType: "script", globals: { atob: "readonly" } },
  };
  const warnings = scripts.flatMap((name) =>
    new Linter().verify(readFileSync(join(cwd, "adder", name), "utf8"), config),
  );
  expect([scripts.length, warnings]).toEqual([6, []]);
});

test("check reports on a device, and fails for a damaged file or a cut link", async () => {
  const { board } = openVirtual("pixljs");
  const run = async (intercept?) =>
    adder(scratch(), "check", "--port", await listen(virtualPeer(board), intercept));
  expect(await run()).toMatchObject({
    code: 0,
    out: expect.stringMatching(/PIXLJS[^]*estimates \d+[^]*All is well/),
  });
  const cut = (text, socket) => (text.includes("trial.next()\n") ? (socket.destroy(), "") : text);
  expect(await run(cut)).toMatchObject({
    code: 1,
    error: "adder: The link to the device was cut.\n",
  });
  board.storage.files.get("adder.cold")[999] ^= 1;
  expect(await run()).toMatchObject({
    code: 1,
    error: expect.stringContaining("adder.cold fails its CRC check"),
  });
});
