import { PUZZLES } from "../../firmware/formats/names";
import { modesOf } from "../../firmware/targets/contents";
import type { EmulatedDevice } from "../support/emulator";
import { perform, prepare, type Rehearsal } from "../support/rehearsal";

/** Looks at the RAM from inside the deepest calls too: as text is drawn, a save is checksummed, and squeezed code has been expanded. */
const PROBE = `var peak=0;function probe(o,n){var f=o[n];o[n]=function(a,b,c,d){d=f.call(o,a,b,c,d);peak=Math.max(peak,process.memory().usage);return d}}`;

/** Prepares an idle device for `peakOf`, and returns the blocks that it then uses. */
export function probeRam(device: EmulatedDevice): number {
  device.command(PROBE);
  device.command('if(global.g)probe(g,"drawString");probe(E,"CRC32");probe(E,"decodeUTF8")');
  return device.ram();
}

export const peakOf = (device: EmulatedDevice) =>
  Math.max(device.ask<number>("peak"), device.ram());

/** The most blocks over an idle device, from launch through the menu and a game, its pause and save, to the menu again. */
export function peakRam(device: EmulatedDevice, rehearsal: Rehearsal): number {
  prepare(device, rehearsal);
  const idle = probeRam(device);
  device.launchInPlace();
  perform(device, rehearsal);
  device.ask("adder.pause()");
  device.run(1000);
  device.choose(1);
  return peakOf(device) - idle;
}

/** The same, while each mode in turn takes the place of an unfinished game, with a puzzle before and after it. */
export function peakOfChanges(device: EmulatedDevice): number {
  device.idle();
  device.eraseSaves();
  const idle = probeRam(device);
  device.launchInPlace();
  for (const mode of modesOf(device.target).flatMap((each) => [each, PUZZLES])) {
    device.start(mode);
    device.turn("down");
    if (mode !== PUZZLES) device.ticks();
    device.ask("adder.pause()");
    device.run(100);
  }
  return peakOf(device) - idle;
}
