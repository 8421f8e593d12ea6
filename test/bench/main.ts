// Prints the figures of docs/performance.md, and fails if one is over its budget.
import "../support/need-emulator";
import { cpus } from "node:os";
import { sizeOf } from "../../firmware/tools/firmware";
import { periodOf } from "../../src/engine/speed";
import { BOARDS, builtFiles, targetOf } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { playLinked } from "./link";
import { hardGames, largestLevel, pixelsPerTick, timeTicks } from "./modes";
import { compareWithPeer } from "./peers";
import { peakRam, RAM_BUDGET } from "./ram";
import { timeStandIn } from "./stand-in";
import { median, PERIOD_MS, printTable, quickest, Yardstick } from "./timing";
import { timeMenu, timeStart } from "./waits";

const REPEATS = 8;
/** For what is near its budget. A busy computer only adds time, so more tries come nearer the truth. */
const MOST_REPEATS = 32;
/** By length: how many times as fast as `snaky` Classic's tick must be. */
const LEADS: Record<number, number> = { 3: 3, 100: 35 };

const apps = process.env.BANGLE_APPS;
const round = Math.round;
const misses: string[] = [];

function hold(budget: string, held: boolean): void {
  if (!held) misses.push(budget);
}

/** The fastest speed whose period is longer than a tick. */
function speedHeld(milliseconds: number): string {
  const speed = [9, 8, 7, 6, 5, 4, 3, 2, 1].find(
    (candidate) => periodOf(candidate) >= milliseconds,
  );
  return speed ? `1-${speed}` : "none";
}

function tickColumns(runs: number[][], yardstick: Yardstick) {
  const ticks = quickest(runs);
  const worst = Math.max(...ticks);
  return {
    "median us": round(median(ticks)),
    "worst us": round(worst),
    "est. median ms": yardstick.estimate(median(ticks)),
    "est. worst ms": yardstick.estimate(worst),
    speeds: speedHeld(yardstick.estimate(worst)),
  };
}

function fitsPeriod(columns: ReturnType<typeof tickColumns>): boolean {
  return columns["est. worst ms"] <= PERIOD_MS;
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
  for (const { board, peer, length, adder, other } of rows) {
    const short = rows.find((row) => row.board === board)!.adder;
    hold(`${board}: length ${length} within 10% of length 3`, Math.abs(adder / short - 1) <= 0.1);
    if (other && peer === "snaky")
      hold(`${LEADS[length]} times snaky at length ${length}`, other / adder >= LEADS[length]);
  }
}

async function reportBoard(board: string): Promise<void> {
  const device = await EmulatedDevice.open(board);
  const yardstick = new Yardstick(device);
  const menus = [];
  const games = hardGames(board).map(([name, game]) => ({
    name,
    game,
    ticks: [] as number[][],
    starts: [] as number[][],
  }));
  // The repeats of a game lie far apart, so that a busy moment of this computer spoils only one.
  for (let repeat = 0; repeat < MOST_REPEATS; repeat++) {
    for (const { game, ticks, starts } of games) {
      if (repeat >= REPEATS && fitsPeriod(tickColumns(ticks, yardstick))) continue;
      ticks.push(timeTicks(device, game));
      starts.push(timeStart(device, game));
      menus.push(timeMenu(device));
      yardstick.sample();
    }
  }
  const rows = games.map(({ name, game, ticks, starts }) => ({
    mode: name,
    ...tickColumns(ticks, yardstick),
    "est. first frame ms": yardstick.estimate(quickest(starts)[0]),
    "est. first turn ms": yardstick.estimate(quickest(starts)[1]),
    pixels: pixelsPerTick(game),
    "peak blocks": peakRam(device, game),
  }));
  const [launch, move] = quickest(menus).map((time) => yardstick.estimate(time));
  printTable(
    `${targetOf(board).name}: ${sizeOf(builtFiles(board))} bytes; launch to menu est. ${launch} ms; ` +
      `a move in the menu est. ${move} ms; 1 us is est. ${yardstick.scale.toFixed(3)} ms`,
    rows,
  );
  for (const row of rows) {
    hold(`${board}, ${row.mode}: the worst tick`, fitsPeriod(row));
    hold(`${board}, ${row.mode}: RAM`, row["peak blocks"] <= RAM_BUDGET);
  }
  if (device.errors().length) throw new Error(device.errors().join("\n"));
}

async function reportLink(): Promise<void> {
  const sides = [await EmulatedDevice.open("banglejs1"), await EmulatedDevice.open("banglejs1")];
  const yardsticks = sides.map((device) => new Yardstick(device));
  const runs: number[][][] = [];
  const standIns: number[][] = [];
  for (let repeat = 0; repeat < MOST_REPEATS; repeat++) {
    runs.push((await playLinked(sides)).frames);
    standIns.push(timeStandIn(sides));
    for (let sample = 0; sample < 10; sample++) for (const each of yardsticks) each.sample();
  }
  const open = await playLinked(sides, { probe: true });
  const largest = await playLinked(sides, { probe: true, levels: largestLevel("banglejs1") });
  const standIn = quickest(standIns);
  const rows = ["host", "guest"].map((name, side) => ({
    side: name,
    ...tickColumns(
      runs.map((frames) => frames[side].map((time) => time - standIn[side])),
      yardsticks[side],
    ),
    "est. stand-in ms": yardsticks[side].estimate(standIn[side]),
    "peak blocks": open.peaks![side],
    "on the largest level": largest.peaks![side],
  }));
  printTable("A linked duel between two of Bangle.js 1, less the radio's stand-in", rows);
  for (const row of rows) {
    hold(`${row.side}: the worst frame`, fitsPeriod(row));
    hold(`${row.side}: RAM`, row["on the largest level"] <= RAM_BUDGET);
  }
}

console.log(
  `Node ${process.version} on ${cpus()[0].model}. "est." is an estimate for a 64 MHz device, not a measurement of one.`,
);
/** Arguments choose parts: "peers", "link", or boards. */
const parts = process.argv.length > 2 ? process.argv.slice(2) : ["peers", ...BOARDS, "link"];
for (const part of parts)
  await (part === "peers" ? reportPeers() : part === "link" ? reportLink() : reportBoard(part));
for (const budget of misses) console.error(`Over budget: ${budget}`);
process.exitCode = +!!misses.length;
