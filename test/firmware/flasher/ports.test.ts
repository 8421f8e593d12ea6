// Every name that leads to a device, and the terminal of `adder play`.
import xterm from "@xterm/headless";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { findDevice, scan } from "../../../firmware/flasher/node/scan";
import { afterPatience } from "../../../firmware/flasher/patience";
import { builtFiles } from "../../support/built";
import { adder, BIN } from "../../support/command";
import { blankBoard, scratch, virtualPeer } from "../../support/loopback";

const HAS_PTY =
  !spawnSync("python3", ["-c", "import termios"]).status && process.platform !== "win32";
if (!HAS_PTY && process.env.CI) throw new Error("CI must have python3, for a pseudo-terminal.");
const ptyTest = test.skipIf(!HAS_PTY);

function openPty(command = [], options = {}) {
  const child = spawn("python3", [join(process.cwd(), "test/support/terminal.py"), ...command], {
    stdio: ["pipe", "pipe", "ignore", "pipe"],
    ...options,
  });
  onTestFinished(() => void child.kill());
  return child;
}

ptyTest(
  "an ESP32 on a link to a serial port that no driver lists is flashed, at a rate that nobody gave",
  async () => {
    const pty = openPty(["115200"]);
    const [name] = await once(pty.stdout.setEncoding("latin1"), "data");
    const board = blankBoard("console", "ESP32");
    const peer = virtualPeer(board);
    pty.stdout.on("data", (text) => (peer.send(text), pty.stdin.write(peer.poll(), "latin1")));
    const link = join(scratch(), "by-id");
    symlinkSync(name.trim(), link);
    expect(await adder(scratch(), "flash", "--board", "console", "--port", link)).toMatchObject({
      code: 0,
      error: "",
    });
    expect(Object.fromEntries(board.storage.files)).toEqual(builtFiles("console"));
  },
);

ptyTest(
  "play is painted again after a resize, and pauses while the terminal is too small",
  async () => {
    const home = scratch();
    const pty = openPty([process.execPath, BIN, "play"], {
      cwd: home,
      env: { ...process.env, ADDER_HOME: home },
    });
    const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
    pty.stdout.on("data", (data) => terminal.write(data));
    const text = () =>
      Array.from({ length: terminal.rows }, (_, y) =>
        terminal.buffer.active.getLine(y).translateToString(true),
      ).join("\n");
    const shows = (words) => vi.waitFor(() => expect(text()).toMatch(words), { timeout: 60_000 });
    const resize = (columns, rows) => (
      terminal.resize(columns, rows),
      pty.stdio[3].write(`${columns} ${rows}\n`)
    );
    await shows("> Play");
    // Wrap has no wall to end the game while the test waits.
    pty.stdin.write("ss ss  d");
    // The menu's logo is a snake too, but has no score.
    await shows(/oo0[^]*Score/);
    resize(45, 10);
    await shows("Adder needs 52 x 24");
    resize(80, 24);
    await shows(/oo[^]*Paused/);
  },
);

/** Drivers that list a watch only from their third scan on. */
function driversWith(...ports) {
  const drivers = {
    lists: 0,
    list: async () => (++drivers.lists > 2 ? ports : []),
  };
  return drivers;
}
const WATCH = { path: "AA:BB:CC:DD:EE:FF", description: "Bangle.js eeff" };
const HOW = { seconds: 5 };

test.concurrent.each(["aa:bb:cc:dd:ee:ff", "AA-BB-CC-DD-EE-FF", "aabbccddeeff", "bangle.js EEFF"])(
  "%s finds the device, under the driver's own spelling",
  async (name) => {
    const other = { path: "11:22:33:44:55:66", description: "Bangle.js eeff2" };
    expect(await findDevice(driversWith(other, WATCH), name, HOW)).toBe(WATCH.path);
  },
);

test.concurrent("a name that two devices have is refused, with their addresses", async () => {
  const twin = { ...WATCH, path: "11:22:33:44:55:66" };
  await expect(findDevice(driversWith(WATCH, twin), WATCH.description, HOW)).rejects.toThrow(
    twin.path,
  );
});

test.concurrent("a scan goes on for all of its seconds", async () => {
  const drivers = driversWith(WATCH);
  expect([await scan(drivers, { seconds: 3 }), drivers.lists]).toEqual([[WATCH], 7]);
});

test("time for which this computer is busy is not held against a device", async () => {
  const expire = vi.fn();
  const beat = new Promise((done) => onTestFinished(afterPatience(500, expire, done)));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  await beat;
  expect(expire).not.toHaveBeenCalled();
});
