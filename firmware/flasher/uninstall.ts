import { BOOT_NAME, SAVE_NAMES } from "../formats/storage";
import { foreignBoots, hasOwnBoot, NOTE_NAME, readNote, type PriorProgram } from "./boot-programs";
import { whileStopped, type Device } from "./device";
import { GAME_FILE } from "./install";

export interface UninstallOptions {
  saves: boolean;
  /** The copy of an earlier boot program, or undefined to go on without it. */
  findCopy: (program: PriorProgram) => Uint8Array | undefined;
}

export async function uninstall(
  device: Device,
  options: UninstallOptions,
): Promise<{ erased: string[]; restored: string[] }> {
  const { storage } = device;
  // A boot program that was put there after Adder's stays.
  const newer = await foreignBoots(device);
  const copies = (await readNote(device))
    .filter((program) => !newer.includes(program.name))
    .flatMap((program) => {
      const bytes = options.findCopy(program);
      return bytes ? [{ name: program.name, bytes }] : [];
    });
  return whileStopped(device, async () => {
    const names = await storage.list();
    const erased = names.filter(
      (name) => GAME_FILE.test(name) || (options.saves && SAVE_NAMES.includes(name)),
    );
    if (await hasOwnBoot(device)) erased.unshift(BOOT_NAME);
    for (const name of erased) await storage.erase(name);
    for (const { name, bytes } of copies) {
      await storage.write(name, bytes);
      await storage.verify(name, bytes);
    }
    await storage.erase(NOTE_NAME);
    return { erased, restored: copies.map(({ name }) => name) };
  });
}
