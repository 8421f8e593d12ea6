// Installing, for the command and the page alike.
import { APP_NAME, BOOT_NAME, INFO_NAME, sizeOf } from "../formats/storage";
import type { Firmware } from "../targets/firmware";
import type { Target } from "../targets/target";
import { keepBoots, writeNote, type Keeper } from "./boot-programs";
import { whileStopped, type Device } from "./device";
import { awaitStart } from "./fitness";
import { planInstall, type Plan } from "./plan";
import { trackProgress, type Progress } from "./progress";

export interface InstallEvents {
  /** Comes before anything is changed. It may throw to stop the install. */
  announce: (plan: Plan) => void | Promise<void>;
  keep: Keeper;
  progress: (progress: Progress) => void;
}

/** The files by which a device offers the game. */
export const STARTERS = [INFO_NAME, BOOT_NAME, APP_NAME];

/** In the order of erasing, so that no cut leaves a game on offer that is not whole. */
export const startersFirst = (names: string[]): string[] => [
  ...new Set([...STARTERS.filter((name) => names.includes(name)), ...names]),
];

/** Resolves only once every file of the game has passed its CRC check on the device. */
export async function install(
  device: Device,
  firmware: Firmware,
  events: InstallEvents,
): Promise<Plan> {
  const { storage } = device;
  const plan = await planInstall(device, firmware);
  await events.announce(plan);
  const displaced = plan.boots.foreign.map(({ name }) => name);
  const kept = await keepBoots(plan.boots, events.keep);

  // A running program reads its functions from the files that are about to be replaced.
  async function replaceFiles(): Promise<void> {
    if (displaced.length) await writeNote(device, kept);
    const written = Object.entries(plan.write);
    await storage.erase(startersFirst([...displaced, ...plan.erase, ...plan.replace]));
    const onSent = trackProgress(sizeOf(plan.write), events.progress);
    // What starts the game is written only once all else is whole.
    for (const batch of written.length ? [written.slice(0, -1), written.slice(-1)] : []) {
      for (const [name, bytes] of batch)
        await storage.write(name, bytes, (size) => onSent(name, size));
      await storage.verify(Object.fromEntries(batch));
    }
  }
  await whileStopped(device, replaceFiles, { remedy: "Flash again to finish." });
  if (firmware.target.wiring) await awaitStart(device);
  return plan;
}

export const HOW_TO_START = {
  launcher: "Open Adder from the launcher.",
  boot: "Adder now starts at power-on.",
  prompt: `Start it from the device's prompt: load("${APP_NAME}")`,
};

export function describeInstall({ write, unchanged }: Plan, target: Target): string {
  const written = Object.keys(write).length;
  return `Verified ${written + unchanged.length} files: ${written} written, ${unchanged.length} unchanged. ${HOW_TO_START[target.start]}`;
}
