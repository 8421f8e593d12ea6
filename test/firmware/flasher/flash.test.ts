// The command, against a virtual board on a loopback port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { readCampaign } from "../../../firmware/disk/level-files";
import { PACKET_START } from "../../../firmware/flasher/packets";
import { packLevels } from "../../../firmware/formats/level/pack";
import { parseLevel } from "../../../firmware/formats/level/parse";
import { APP_NAME } from "../../../firmware/formats/storage";
import { builtFiles } from "../../support/built";
import { adder, BIN } from "../../support/command";
import { blankBoard, listen, scratch, virtualPeer } from "../../support/loopback";
import { RELEASED_BOOT } from "../../support/saves";

const stored = (board) => Object.fromEntries(board.storage.files);

async function flashTo(board, args = [], intercept?, cwd = scratch()) {
  return adder(cwd, "flash", "--port", await listen(virtualPeer(board), intercept), ...args);
}

function expectRefusal(ran, message) {
  expect([ran.code, ran.error]).toEqual([1, expect.stringMatching(/^adder: [^\n]+\n$/)]);
  expect(ran.error).toMatch(message);
}

test("it detects the board, shows progress, and leaves exactly the build; flashing again writes nothing", async () => {
  const board = blankBoard("banglejs2");
  const dry = await flashTo(board, ["--dry-run"]);
  expect([dry.code, dry.out, stored(board)]).toEqual([
    0,
    expect.stringContaining(`would write ${APP_NAME}`),
    {},
  ]);
  const first = await flashTo(board);
  expect([first.code, first.out]).toEqual([
    0,
    expect.stringMatching(/100% [^]*Verified 9 files: 9 written/),
  ]);
  expect(stored(board)).toEqual(builtFiles("banglejs2"));

  // It is in the middle of a game, which the second flash must keep.
  board.open();
  board.adder.start("wrap");
  board.adder.turn("up");
  expect((await flashTo(board)).out).toContain("0 written, 9 unchanged");
  board.open();
  expect(board.adder.state()).toMatchObject({ screen: "menu", mode: "wrap" });
});

test("flags override the config, and its levels are flashed", async () => {
  const cwd = scratch();
  const board = blankBoard("console");
  mkdirSync(join(cwd, "my levels"));
  writeFileSync(join(cwd, "my levels/a.txt"), 'name: ");evil("\n\n>....');
  writeFileSync(
    join(cwd, "flash.config.json"),
    JSON.stringify({ board: "pixljs", port: "COM1", levels: ["my levels\\a.txt"] }),
  );
  expect((await flashTo(board, ["--board", "Console"], undefined, cwd)).code).toBe(0);
  board.open();
  board.adder.start("maze", { level: 13 });
  expect([board.adder.state().width, board.characters.lines().join()]).toEqual([
    5,
    expect.stringContaining(")evil("),
  ]);
});

test.each([
  [
    "the wrong board",
    "banglejs1",
    ["--board", "banglejs2"],
    () => {},
    /Wrong board: the device is a Bangle.js 1/,
  ],
  ["an unknown model", "console", [], () => {}, /"PUCKJS".*console board/],
  [
    "old firmware",
    "pixljs",
    [],
    (board) => ((board.firmwareVersion = "2v9"), board.reset()),
    /Install Espruino 2v26 or later/,
  ],
  [
    "full Storage",
    "pixljs",
    [],
    (board) => (board.storage.capacity = 9000),
    /Storage is full: Adder needs \d+ more bytes/,
  ],
])("%s is refused before anything is written", async (_name, id, args, prepare, message) => {
  const board = blankBoard(id);
  prepare(board);
  expectRefusal(await flashTo(board, args), message);
  expect(stored(board)).toEqual({});
});

test("a cut upload fails, and is mended by flashing again", async () => {
  const board = blankBoard("pixljs");
  let received = 0;
  const cut = (text, socket) =>
    (received += text.length) > 15_000 ? (socket.destroy(), "") : text;
  expectRefusal(await flashTo(board, [], cut), /link to the device was cut\. Flash again/);
  expect(board.storage.list()).not.toContain(".bootcde");
  expect((await flashTo(board)).code).toBe(0);
  expect([stored(board), board.adder.state().screen, board.consolePinned]).toEqual([
    builtFiles("pixljs"),
    "menu",
    true,
  ]);
});

test("a byte that goes wrong in flash fails the check", async () => {
  const board = blankBoard("console");
  board.storage.onWritten = (name) => name === APP_NAME && (board.storage.files.get(name)[9] = 0);
  expectRefusal(
    await flashTo(board, ["--board", "console"]),
    /adder.app.js on the device fails its CRC check/,
  );
});

test("a device that speaks first, in the middle of a line, is still greeted", async () => {
  const peer = virtualPeer(blankBoard("pixljs"));
  const port = await listen({ ...peer, poll: () => peer.poll() || ">" });
  expect((await adder(scratch(), "flash", "--dry-run", "--port", port)).code).toBe(0);
});

test("a silent peer gives one message", async () => {
  // The flasher counts its patience in the beats of an interval.
  const hurry = setInterval(() => vi.advanceTimersByTime(1000), 10);
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => (vi.useRealTimers(), clearInterval(hurry)));
  expectRefusal(await flashTo(blankBoard("pixljs"), [], () => ""), /did not answer/);
});

test("a refused connection gives one message", async () => {
  const server = createServer();
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  expectRefusal(
    await adder(scratch(), "flash", "--port", `tcp://127.0.0.1:${port}`),
    /connection was refused/,
  );
});

test.each([
  [[], "{}", /No device was named/],
  [["--port", "--list"], "{}", /is not a serial port/],
  [["--board", "banglejs"], "{}", /Unknown board "banglejs". Did you mean "banglejs1"/],
  [[], '{ "prot": 1 }', /flash.config.json: unknown key "prot"/],
  [[], '{ "levels": ["gone.txt"] }', /gone.txt: there is no such file/],
])("%j with the config %s is refused", async (args, config, message) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "flash.config.json"), config);
  expectRefusal(await adder(cwd, "flash", ...args), message);
});

test("a Pixl.js's boot programs are copied first, and uninstalling from elsewhere puts them back", async () => {
  const cwd = scratch();
  const board = blankBoard("pixljs");
  const before = {
    ".bootcde": Uint8Array.from(Buffer.from("//" + "\xe9\x00".repeat(400), "latin1")),
    ".bootrst": Uint8Array.from(Buffer.from("1;")),
    "adder.notes": Uint8Array.of(1),
  };
  for (const [name, bytes] of Object.entries(before)) board.storage.write(name, bytes);

  // With nowhere to put the copy, nothing is replaced.
  const blocked = scratch();
  writeFileSync(join(blocked, "adder-backups"), "");
  expectRefusal(await flashTo(board, [], undefined, blocked), /Cannot write/);
  expect(stored(board)).toEqual(before);

  expect((await flashTo(board, [], undefined, cwd)).code).toBe(0);
  const copies = readdirSync(join(cwd, "adder-backups")).map((name) =>
    Uint8Array.from(readFileSync(join(cwd, "adder-backups", name))),
  );
  expect(copies).toEqual([before[".bootcde"], before[".bootrst"]]);
  board.adder.start("classic");

  const port = await listen(virtualPeer(board));
  expect((await adder(scratch(), "uninstall", "--port", port)).code).toBe(0);
  expect(stored(board)).toEqual({ ...before, "adder.save1": expect.any(Uint8Array) });
  expect((await adder(scratch(), "uninstall", "--saves", "--port", port)).code).toBe(0);
  expect(stored(board)).toEqual(before);
});

test("a release's own boot program is replaced, and is not taken for the owner's", async () => {
  const cwd = scratch();
  const board = blankBoard("pixljs");
  board.storage.write(".bootcde", "1+1");
  expect((await flashTo(board, [], undefined, cwd)).code).toBe(0);
  board.storage.write(".bootcde", RELEASED_BOOT);

  expect((await flashTo(board, [], undefined, cwd)).code).toBe(0);
  expect(stored(board)).toMatchObject(builtFiles("pixljs"));
  expect(readdirSync(join(cwd, "adder-backups"))).toHaveLength(1);
  board.storage.write(".bootcde", RELEASED_BOOT);
  const port = await listen(virtualPeer(board));
  expect((await adder(cwd, "uninstall", "--port", port)).code).toBe(0);
  expect(board.storage.read(".bootcde")).toBe("1+1");
});

test("a device that stalls behind Ctrl-C, and drops what comes while it resets, is waited for", async () => {
  const board = blankBoard("console");
  const peer = virtualPeer(board);
  let held: string | undefined;
  let deafUntil = 0;
  function send(text) {
    if (text === "\x03" || text.startsWith("\x03\x10")) {
      held = "";
      setTimeout(() => (peer.send(held), (held = undefined)), 1500);
    }
    if (held !== undefined) held += text;
    else if (Date.now() > deafUntil) peer.send(text);
    if (text.includes("reset()")) deafUntil = Date.now() + 2000;
  }
  const ran = await adder(
    scratch(),
    "flash",
    "--board",
    "console",
    "--port",
    await listen({ ...peer, send }),
  );
  expect([ran.error, stored(board)]).toEqual(["", builtFiles("console")]);
});

test("a console that is locked by a password is named as such", async () => {
  const board = blankBoard("pixljs");
  board.port.locked = true;
  expectRefusal(await flashTo(board), /locked by a password/);
});

test("Ctrl-C says what to do, and starts the device again", async () => {
  const board = blankBoard("pixljs");
  let heard = "";
  const port = await listen(virtualPeer(board), (text) => {
    heard += text;
    if (text.includes(PACKET_START) && !child.killed) return (child.kill("SIGINT"), "");
    return text;
  });
  const child = spawn(process.execPath, [BIN, "flash", "--port", port], { cwd: scratch() });
  const [error, [code]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect([code, error.join("")]).toEqual([130, "adder: Stopped. Flash again to finish.\n"]);
  expect(heard.trim().split("\n").at(-1)).toContain("load()");
});

test("what will be lost is said before anything is written, and the user's files in dist stay", async () => {
  const cwd = scratch();
  const board = blankBoard("banglejs2");
  const levels = packLevels(readCampaign(), [parseLevel("name: Yard\n\n>...")]);
  for (const [name, bytes] of Object.entries({
    ...builtFiles("banglejs2"),
    "adder.levels": levels,
  }))
    board.storage.write(name, bytes);
  mkdirSync(join(cwd, "dist/console"), { recursive: true });
  for (const name of ["notes.txt", "adder.tiles9"])
    writeFileSync(join(cwd, "dist/console", name), "x");
  expect((await flashTo(board, ["--board", "console"], undefined, cwd)).out).toMatch(
    /own screen will be replaced.*\nThe level "Yard" will be removed[^]*% /,
  );
  expect(stored(board)).toEqual(builtFiles("console"));
  expect(readdirSync(join(cwd, "dist/console")).sort()).toEqual(
    [...Object.keys(builtFiles("console")), "notes.txt"].sort(),
  );
});
