// Classic's plain move beside the app store's two Snakes, on the same emulator in the same run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LEADS } from "../../firmware/targets/budgets";
import { msPerWork } from "../../sim/emulator/gauges";
import { tour } from "../support/bots";
import { EmulatedDevice } from "../support/emulator";
import { targetOf } from "../support/targets";
import type { Figure, Report } from "./report";
import { median } from "./scale";

const APPS = process.env.BANGLE_APPS;
const PEERS = { banglejs2: "snaky", banglejs1: "snake" };
const SAMPLES = 20;
/** The peers' screens hold no snake of the last length. */
const LENGTHS = [3, 100, 390];

/** The work of moves that eat nothing, once the snake has uncoiled to about `length`. */
function plainMoves(device: EmulatedDevice, length: number): number[] {
  // A long snake eats a few foods while it uncoils.
  device.start("classic", { length: length > 300 ? length - 5 : length });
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

async function compare(board: string, peer: string) {
  const device = await EmulatedDevice.open(board);
  const scale = msPerWork(device);
  device.launch();
  const ours = LENGTHS.map((length) => median(plainMoves(device, length)) * scale);
  let theirs: number[] = [];
  if (APPS) {
    device.write("peer.js", readFileSync(join(APPS, "apps", peer, `${peer}.js`)));
    device.command('load("peer.js")');
    device.run(300);
    theirs = LENGTHS.slice(0, -1).map((length) => median(peerMoves(device, length)) * scale);
  }
  return LENGTHS.map((length, at) => ({
    board,
    peer,
    length,
    ours: ours[at],
    theirs: theirs.at(at),
  }));
}

export async function reportPeers(): Promise<Report> {
  if (!APPS)
    console.error("The peers were skipped. Set BANGLE_APPS to a tree of espruino/BangleApps.");
  const rows = [];
  for (const [board, peer] of Object.entries(PEERS)) rows.push(...(await compare(board, peer)));
  const lead = (ours: number, theirs: number) => +(theirs / ours).toFixed(1);
  return {
    title: "Classic's plain tick",
    // Without the peers it has only some of its figures, so it gives none.
    figures: !APPS
      ? []
      : rows.flatMap(({ board, peer, length, ours, theirs }): Figure[] => {
          const what = `${targetOf(board).name} at length ${length}`;
          const own = { what, value: +ours.toFixed(1), unit: "ms" };
          if (!theirs) return [own];
          const budget = peer === "snaky" ? LEADS[length] : undefined;
          const unit = `times less work than \`${peer}\``;
          return [
            own,
            { what: `${what}, its lead`, value: lead(ours, theirs), unit, budget, isFloor: true },
          ];
        }),
    details: rows.map(({ board, peer, length, ours, theirs }) => ({
      board,
      length,
      "Adder ms": ours.toFixed(1),
      "peer ms": theirs ? `${peer} ${theirs.toFixed(1)}` : "",
      "times less work": theirs ? lead(ours, theirs) : "",
    })),
  };
}
