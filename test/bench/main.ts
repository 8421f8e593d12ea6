import "../support/need-emulator";
import { cpus } from "node:os";
import { APP_NAME, COLD_NAME, SAVE_NAMES, sizeOf } from "../../firmware/tools/firmware";
import { periodOf } from "../../src/engine/speed";
import { BOARDS, builtFiles, targetOf } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { hardGames, pixelsPerTick, timeTicks } from "./modes";
import { compareWithPeer } from "./peers";
import { peakRam } from "./ram";
import { deviceScale, printTable, quickest, timed } from "./timing";

const apps = process.env.BANGLE_APPS;
/** Arguments choose parts: "peers", or boards. */
const parts = process.argv.length > 2 ? process.argv.slice(2) : ["peers", ...BOARDS];
const round = Math.round;

/** The fastest speed whose period is longer than a tick. */
function speedHeld(milliseconds: number): string {
  const speed = [9, 8, 7, 6, 5, 4, 3, 2, 1].find(
    (candidate) => periodOf(candidate) >= milliseconds,
  );
  return speed ? `1-${speed}` : "none";
}

async function reportPeers(): Promise<void> {
  if (!apps)
    console.log("\nThe peers were skipped. Set BANGLE_APPS to a tree of espruino/BangleApps.");
  const rows = [
    ...(await compareWithPeer("banglejs2", "snaky", apps)),
    ...(await compareWithPeer("banglejs1", "snake", apps)),
  ];
  printTable(
    "Classic's plain move, in microseconds on the emulator",
    rows.map(({ board, peer, length, adder, other }) => ({
      board,
      length,
      Adder: round(adder),
      peer: other ? `${peer} ${round(other)}` : "",
      "times faster": other ? (other / adder).toFixed(1) : "",
    })),
  );
}

async function reportBoard(board: string): Promise<void> {
  const device = await EmulatedDevice.open(board);
  const rows = hardGames(board).map(([name, game]) => {
    const ticks = timeTicks(device, game);
    // After a game, the menu's first entry plays that mode again or continues it.
    const firstFrame = quickest(3, () => {
      device.start(game.end.mode);
      device.launch();
      return timed(() => device.menu("select"));
    });
    return { name, game, ...ticks, firstFrame };
  });
  const scale = deviceScale(device);
  const launch = quickest(5, () => {
    device.idle();
    for (const name of SAVE_NAMES) device.command(`require("Storage").erase("${name}")`);
    return timed(() => device.launchInPlace());
  });
  const files = builtFiles(board);
  printTable(
    `${targetOf(board).name}: ${sizeOf(files)} bytes (program ${files[APP_NAME].length + files[COLD_NAME].length}); ` +
      `launch to menu ${round(launch)} us (est. ${round(launch * scale)} ms); 1 us is est. ${scale.toFixed(3)} ms`,
    rows.map(({ name, game, median, worst, firstFrame }) => ({
      mode: name,
      "median us": round(median),
      "worst us": round(worst),
      "est. median ms": round(median * scale),
      "est. worst ms": round(worst * scale),
      speeds: speedHeld(worst * scale),
      "est. first frame ms": round(firstFrame * scale),
      pixels: pixelsPerTick(game),
      "peak blocks": peakRam(device, game),
    })),
  );
  if (device.errors().length) throw new Error(device.errors().join("\n"));
}

console.log(
  `Node ${process.version} on ${cpus()[0].model}. "est." is an estimate for a 64 MHz device, not a measurement of one.`,
);
for (const part of parts) await (part === "peers" ? reportPeers() : reportBoard(part));
