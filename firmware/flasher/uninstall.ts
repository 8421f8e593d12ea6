import { crc32 } from "../formats/crc";
import { isGameFile, SAVE_NAMES } from "../formats/storage";
import { copyName, eraseNote, surveyBoots, type PriorProgram } from "./boot-programs";
import { whileStopped, type Device } from "./device";
import { startersFirst } from "./install";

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
  const { noted, ours, foreign } = await surveyBoots(device, await storage.stats());
  // A boot program that was put there after Adder's stays. So does one that an earlier try has put back.
  const standing = (program: PriorProgram) =>
    foreign.find(({ name }) => name === program.name)?.bytes;
  // A bundle keeps its copies on the device.
  const onDevice = new Map<PriorProgram, Uint8Array>();
  for (const program of noted) {
    const bytes = await storage.read(copyName(program));
    if (bytes && crc32(bytes) === program.crc) onDevice.set(program, bytes);
  }
  const copies = noted.flatMap((program) => {
    const there = standing(program);
    const bytes = there
      ? crc32(there) === program.crc && there
      : (onDevice.get(program) ?? options.findCopy(program));
    return bytes ? [{ name: program.name, bytes }] : [];
  });

  async function removeFiles() {
    const isOurs = (name: string) =>
      isGameFile(name) || (options.saves && SAVE_NAMES.includes(name));
    const erased = startersFirst([...ours, ...Object.keys(await storage.stats()).filter(isOurs)]);
    await storage.erase(erased);
    for (const { name, bytes } of copies) await storage.put(name, bytes);
    await eraseNote(device);
    for (const program of onDevice.keys())
      if (copies.some(({ name }) => name === program.name))
        await storage.erase([copyName(program)]);
    return { erased, restored: copies.map(({ name }) => name) };
  }
  return whileStopped(device, removeFiles, { remedy: "Uninstall again to finish." });
}
