// A whole match between two emulators, over a virtual radio.
import { seededRandom } from "../../sim/board/random";
import { LEVELS_NAME } from "../../src/engine/level";
import { Bridge } from "../support/bridge";
import { EmulatedDevice } from "../support/emulator";
import { carelessTurn } from "../support/matches";
import { Row } from "../support/rows";
import { peakOf, probeRam } from "./ram";

const PERIOD_MS = 240;
/** Rows of the duel menu. */
const [ARENA, HOST] = [4, 5];

export interface Match {
  sides: EmulatedDevice[];
  /** Each pair of screens that was seen, as "host,guest". */
  screens: Set<string>;
  /** For each side, the real microseconds of every period in which both snakes moved. */
  frames: number[][];
  /** For each side, the most blocks over an idle device. */
  peaks: number[];
}

/** Plays in the first of `levels`, if given, and loses the link for a while in the first round. */
export async function playLinked(boards: string[], levels?: Uint8Array): Promise<Match> {
  const sides: EmulatedDevice[] = [];
  for (const board of boards)
    sides.push(await EmulatedDevice.open(board, levels && { [LEVELS_NAME]: levels }));
  for (const device of sides) device.idle();
  const bridge = new Bridge(sides);
  const idle = sides.map(probeRam);
  for (const device of sides) device.launchInPlace();
  sides[0].choose(Row.Duel, ...(levels ? [ARENA, HOST - ARENA] : [HOST]));
  sides[1].choose(Row.Duel, HOST + 1);

  const random = seededRandom(1);
  const match: Match = { sides, screens: new Set(), frames: [[], []], peaks: [] };
  let states = sides.map((device) => device.state());
  for (let step = 0; step < 2000 && !match.screens.has("over,over"); step++) {
    if (step === 20 || step === 45) bridge.air.setInRange(step === 45);
    states.forEach((state, side) => {
      if (state.screen === "playing" && random() < 0.3)
        sides[side].turn(carelessTurn(state, side, random));
    });
    const before = sides.map((device, side) => ({ ...states[side], busy: device.core.busy }));
    bridge.run(PERIOD_MS);
    const busy = sides.map((device) => device.core.busy);
    states = sides.map((device) => device.state());
    states.forEach(({ tick, snakes }, side) => {
      if (tick === before[side].tick + 1 && snakes.every((snake) => snake.alive))
        match.frames[side].push(busy[side] - before[side].busy);
    });
    match.screens.add(states.map((state) => state.screen).join());
    await new Promise((done) => setTimeout(done));
  }
  match.peaks = sides.map((device, side) => peakOf(device) - idle[side]);
  return match;
}
