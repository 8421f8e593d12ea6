// Installing, for the command and the page alike.
import { UserError } from "../formats/errors";
import { APP_NAME, HEADER_BYTES, sizeOf, type Files } from "../formats/storage";
import type { Firmware } from "../targets/firmware";
import type { Target } from "../targets/target";
import { foreignBoots, keepBoots, type Keeper, type PriorProgram } from "./boot-programs";
import { whileStopped, type Device } from "./device";
import { matches } from "./remote-storage";

/** The files of any board's build, of this release or another. Saves are not among them. */
export const GAME_FILE =
  /^adder\.(app\.js|cold\.js|index|info|img|levels|font|inks|logo|tiles\d+)$/;
const NOTE_BYTES = 400;

export interface Plan {
  write: Files;
  unchanged: string[];
  /** Files of an earlier install that this one does not use. */
  erase: string[];
  /** Boot programs to copy off the device and replace. */
  displace: PriorProgram["name"][];
}

export interface InstallEvents {
  keep: Keeper;
  progress: (name: string, sent: number, total: number) => void;
}

/** Works out what an install would do, and refuses if there is no room. It changes nothing. */
export async function planInstall(device: Device, { target, files }: Firmware): Promise<Plan> {
  const plan: Plan = {
    write: {},
    unchanged: [],
    erase: (await device.storage.list()).filter((name) => GAME_FILE.test(name) && !(name in files)),
    displace: target.start === "boot" ? await foreignBoots(device) : [],
  };
  let room = (await device.storage.room()) - (plan.displace.length ? NOTE_BYTES : 0);
  for (const name of new Set([...Object.keys(files), ...plan.erase, ...plan.displace])) {
    const stat = await device.storage.stat(name);
    if (name in files && matches(stat, files[name])) plan.unchanged.push(name);
    else {
      if (stat) room += stat.size + HEADER_BYTES;
      if (name in files) plan.write[name] = files[name];
    }
  }
  // Files start on a four-byte boundary.
  const needed = sizeOf(plan.write) + Object.keys(plan.write).length * (HEADER_BYTES + 3);
  if (needed > room)
    throw new UserError(
      `Storage is full: Adder needs ${needed - room} more bytes. Nothing was written.`,
    );
  return plan;
}

/** Resolves only once every file of the game has passed its CRC check on the device. */
export async function install(
  device: Device,
  firmware: Firmware,
  events: InstallEvents,
): Promise<Plan> {
  const { storage } = device;
  const plan = await planInstall(device, firmware);
  const note = plan.displace.length ? await keepBoots(device, plan.displace, events.keep) : {};
  // A running program reads its functions from the files that are about to be replaced.
  await whileStopped(device, async () => {
    for (const [name, bytes] of Object.entries(note)) await storage.write(name, bytes);
    for (const name of [...plan.displace, ...plan.erase, ...Object.keys(plan.write).reverse()])
      await storage.erase(name);
    let sent = 0;
    for (const [name, bytes] of Object.entries(plan.write))
      await storage.write(name, bytes, (size) =>
        events.progress(name, (sent += size), sizeOf(plan.write)),
      );
    for (const [name, bytes] of Object.entries(firmware.files)) await storage.verify(name, bytes);
  }).catch((error: unknown) => {
    throw error instanceof UserError
      ? new UserError(`${error.message} Flash again to finish.`)
      : error;
  });
  return plan;
}

const HOW_TO_START = {
  launcher: "Open Adder from the launcher.",
  boot: "Adder now starts at power-on.",
  prompt: `Start it from the device's prompt: load("${APP_NAME}")`,
};

export function describeInstall({ write, unchanged }: Plan, target: Target): string {
  const written = Object.keys(write).length;
  return `Verified ${written + unchanged.length} files: ${written} written, ${unchanged.length} unchanged. ${HOW_TO_START[target.start]}`;
}
