// What a tick and a turn take, and when the player sees them.
import { packArt } from "../../firmware/build/art/pack";
import { ART_NAME, Part } from "../../firmware/drivers/art-files";
import { readCampaign } from "../../firmware/disk/level-files";
import { PUZZLES } from "../../firmware/formats/names";
import { carriedLevels } from "../../firmware/targets/contents";
import { builtFiles } from "../support/built";
import type { EmulatedDevice } from "../support/emulator";
import { waysOf } from "../support/puzzles";
import { perform, prepare, type Rehearsal } from "../support/rehearsal";

/** Each is in the meter's work, apart from the milliseconds since the tick before. */
export interface Tick {
  period: number;
  work: number;
  /** Until its move is on the screen. */
  shown: number;
}

/** Where in flash the pictures of the tiles lie. They end the file of art. */
function tilesIn({ core, target }: EmulatedDevice): [from: number, to: number] {
  const art = builtFiles(target.id)[ART_NAME];
  const end = Buffer.from(core.flash.buffer).lastIndexOf(art) + art.length;
  return [end - packArt(target.display, []).slice(Part.Tiles).flat().length, end];
}

/**
 * Gives a gauge of a tick. A screen with no buffer has the move once its last tile has been read, and
 * a watch with one once it is flipped. Any other board sends its changes as the tick ends.
 */
function tickGauge(device: EmulatedDevice): (run: () => void) => Omit<Tick, "period"> {
  const { core, target } = device;
  const tiles = target.touch === "halves" && tilesIn(device);
  return (run) => {
    const start = core.meter.work;
    let shown: number | undefined;
    core.takeFlip();
    core.onFlashRead = (address) => {
      const hasShown = tiles
        ? address >= tiles[0] && address < tiles[1]
        : target.touch && shown === undefined && core.takeFlip();
      if (hasShown) shown = core.meter.work - start;
    };
    const work = core.meter.workOf(run);
    core.onFlashRead = undefined;
    return { work, shown: shown ?? work };
  };
}

/** The ticks of a game, in runs that no change of screen breaks. */
export function meterTicks(device: EmulatedDevice, rehearsal: Rehearsal): Tick[][] {
  prepare(device, rehearsal);
  device.launch();
  const gauge = tickGauge(device);
  const runs: Tick[][] = [[]];
  perform(device, rehearsal, ({ wait, inRound }) => {
    if (inRound) runs.at(-1)!.push({ period: wait, ...gauge(() => device.run(wait)) });
    else {
      device.run(wait);
      runs.push([]);
    }
  });
  return runs.filter((run) => run.length);
}

/** In milliseconds: how long after it was due each move shows, if a turn took `turnMs` in the period before. */
export const latenessOf = (run: Tick[], scale: number, turnMs: number): number[] =>
  run.map(({ period, shown }, at) => {
    const busy = turnMs + (at ? run[at - 1].work * scale : 0);
    return Math.max(busy - period, 0) + shown * scale;
  });

/** The most work until a move shows, in the last puzzle that the board has. `adder.turn` stands for the press. */
export function meterPuzzle(device: EmulatedDevice): number {
  const levels = carriedLevels(PUZZLES, readCampaign(PUZZLES), device.target);
  const [first, ...rest] = waysOf(levels.at(-1)!).slice(0, -1);
  device.launch();
  device.start(PUZZLES, { level: levels.length });
  device.turn(first);
  const gauge = tickGauge(device);
  return Math.max(...rest.map((way) => gauge(() => device.command(`adder.turn("${way}")`)).shown));
}

/** In milliseconds, for a turn that comes just after a tick at the slowest speed. */
export function meterTurn(device: EmulatedDevice, scale: number) {
  const { core } = device;
  device.eraseSaves();
  device.launch();
  device.start("classic", { speed: 1 });
  device.turn("right");
  device.ticks();
  const [since, before] = [core.now, String(device.pixels())];
  const handlers = core.meter.workOf(() => device.steer("down", "right")) * scale;
  if (String(device.pixels()) !== before) return { handlers, shown: handlers };
  const { shown } = tickGauge(device)(() => device.wake());
  if (String(device.pixels()) === before) throw new Error("The turn did not show");
  return { handlers, shown: core.now - since + shown * scale };
}
