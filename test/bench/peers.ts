// Classic's plain move beside the app store's two Snakes, on the same emulator in the same run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tour } from "../support/bots";
import { EmulatedDevice } from "../support/emulator";
import { median } from "./timing";

const ROUNDS = 24;
const SAMPLES = 20;

export interface Comparison {
  board: string;
  peer: string;
  length: number;
  /** Median microseconds a tick. */
  adder: number;
  other?: number;
}

/** The times of moves that eat nothing, once the snake has uncoiled to about `length`. */
function plainMoves(device: EmulatedDevice, length: number, seed: number): number[] {
  // A long snake eats a few foods while it uncoils.
  device.start("classic", { seed, length: length > 300 ? length - 5 : length });
  const times: number[] = [];
  for (let state = device.state(); times.length < SAMPLES && state.screen !== "over";) {
    const { head, direction, length: now } = state.snakes[0];
    const turning = state.screen === "ready" || tour(head) !== direction;
    if (turning) device.turn(tour(head));
    device.wake();
    const next = device.state();
    if (!turning && state.tick >= now && next.score === state.score) times.push(device.lastWake);
    state = next;
  }
  return times;
}

/** Both peers keep their state in globals. The snake winds down the wrapping screen, away from the apple. */
function peerMoves(device: EmulatedDevice, length: number): number[] {
  device.command(`apple.y=-9;snakeTrail.splice(0);tailSize=${length};running=true`);
  const times: number[] = [];
  for (let tick = 0; tick < length + SAMPLES; tick++) {
    device.command(tick % 15 ? "nextX=1;nextY=0" : "nextX=0;nextY=1");
    device.wake();
    if (tick >= length) times.push(device.lastWake);
  }
  if (!device.ask("running") || device.ask("snakeTrail.length") !== length)
    throw new Error("The peer did not run at its length");
  return times;
}

export async function compareWithPeer(
  board: string,
  peer: string,
  apps: string | undefined,
): Promise<Comparison[]> {
  // One emulator runs both, turn about, so that neither has a warmer one.
  const device = await EmulatedDevice.open(board);
  if (apps) device.write("peer.js", readFileSync(join(apps, "apps", peer, `${peer}.js`)));
  const rows = [3, 100, 390].map((length) => ({
    length,
    ours: [] as number[],
    theirs: [] as number[],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    device.launch();
    for (const { length, ours } of rows) ours.push(median(plainMoves(device, length, round)));
    if (!apps) continue;
    device.command('load("peer.js")');
    device.run(300);
    for (const { length, theirs } of rows.slice(0, 2))
      theirs.push(median(peerMoves(device, length)));
    // The emulator crashes on a reset in the buffered screen mode that `snake` uses.
    device.command("Bangle.setLCDMode()");
  }
  // The quietest round of each.
  return rows.map(({ length, ours, theirs }) => ({
    board,
    peer,
    length,
    adder: Math.min(...ours),
    other: theirs.length ? Math.min(...theirs) : undefined,
  }));
}
