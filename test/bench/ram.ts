import type { EmulatedDevice } from "../support/emulator";
import { perform, prepare, type Rehearsal } from "../support/rehearsal";

/** Looks at the RAM from inside the deepest calls too: as text is drawn, and as a save is checksummed. */
const PROBE = `var peak=0;function probe(o,n){var f=o[n];o[n]=function(a,b,c,d){peak=Math.max(peak,process.memory().usage);return f.call(o,a,b,c,d)}}`;

/** Prepares an idle device for `peakOf`, and returns the blocks that it then uses. */
export function probeRam(device: EmulatedDevice): number {
  device.command(PROBE);
  device.command('probe(g,"drawString");probe(E,"CRC32")');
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
