// Whether the game on a device is whole and plays right, and how quick it is there.
import { ART_NAME } from "../../drivers/art-files";
import { UserError } from "../../formats/errors";
import { extendsFile } from "../../formats/level/pack";
import { APP_NAME, COLD_NAME, INFO_NAME, OWN_LEVELS_FILES } from "../../formats/storage";
import type { Firmware } from "../../targets/firmware";
import type { Target } from "../../targets/target";
import { chooseTarget, whileStopped, type Device } from "../device";
import { matches } from "../remote-storage";
import ESTIMATES from "./estimates.json";
import { sampleGames } from "./games";
import { runTrial, type Times, type Trial } from "./trial";

const TIMED: Record<keyof Times, string> = {
  launch: "A launch",
  menu: "A move in a menu",
  tick: "A tick",
};

/** Any device may have the game for a terminal, which alone has no art. */
export async function installedTarget(device: Device, targets: Target[], wanted?: Target) {
  const stats = await device.storage.stats([APP_NAME, COLD_NAME, ART_NAME, INFO_NAME]);
  if (!Object.keys(stats).length) throw new UserError("Adder is not installed on the device.");
  const isPlain = !stats[ART_NAME] && !stats[INFO_NAME];
  const terminal = targets.find(({ start }) => isPlain && start === "prompt");
  return chooseTarget(device, targets, wanted ?? terminal);
}

/** The owner's own levels follow the built-in ones, and the App Loader writes a note of its own for the launcher. */
async function faultsInFiles({ storage }: Device, { files }: Firmware): Promise<string[]> {
  const stats = await storage.stats(Object.keys(files));
  const faults: string[] = [];
  for (const [name, bytes] of Object.entries(files)) {
    if (matches(stats[name], bytes) || (stats[name] && name === INFO_NAME)) continue;
    const levels = OWN_LEVELS_FILES.includes(name) && (await storage.read(name));
    if (levels && extendsFile(levels, bytes)) continue;
    faults.push(
      stats[name]
        ? `${name} fails its CRC check: it is damaged, or from another version or config.`
        : `${name} is missing.`,
    );
  }
  return faults;
}

function describeTimes({ times }: Trial, { id }: Target): string[] {
  // `npm run bench -- --record` writes these.
  const estimates = (ESTIMATES as Record<string, Times | undefined>)[id];
  return (Object.keys(TIMED) as (keyof Times)[]).map((what) => {
    const estimate = estimates ? `the manual estimates ${estimates[what]}` : "no estimate";
    if (times[what] === undefined) return `${TIMED[what]}: not timed, for want of a button`;
    return `${TIMED[what]}: ${Math.round(times[what])} ms (${estimate})`;
  });
}

async function tryGame(device: Device, firmware: Firmware, say: (line: string) => void) {
  const { target } = firmware;
  const games = sampleGames(firmware);
  const running = await device.repl.ask<string | null>("global.__FILE__");
  const trial = await whileStopped(device, () => runTrial(device, target, games), { running });
  if (trial.fault) return [`The game failed on the device: ${trial.fault.slice(0, 200)}`];
  const wrong = games.filter(({ end }, nth) => JSON.stringify(trial.ends[nth]) !== end);
  say(`Free RAM, with the game running: ${trial.ram.free} of ${trial.ram.total} blocks`);
  say(`Games: ${games.length - wrong.length} of ${games.length} went as they do on this computer`);
  describeTimes(trial, target).forEach((line) => say(line));
  return wrong.map(({ mode }) => `A game of ${mode} went differently on the device.`);
}

/** Gives its report a line at a time, and returns what is wrong. It changes no file. */
export async function check(
  device: Device,
  firmware: Firmware,
  say: (line: string) => void,
): Promise<string[]> {
  const { target, files } = firmware;
  say(`Board: ${device.model}, with the game for ${target.name}`);
  say(`Firmware: ${device.version}`);
  say(`Free Storage: ${await device.storage.room()} bytes`);
  const damaged = await faultsInFiles(device, firmware);
  const count = Object.keys(files).length;
  say(`Files: ${count - damaged.length} of ${count} pass their CRC check`);
  if (damaged.length) return [...damaged, "Flash again to mend that."];
  const faults = await tryGame(device, firmware, say);
  if (!faults.length) say("All is well.");
  return faults;
}
