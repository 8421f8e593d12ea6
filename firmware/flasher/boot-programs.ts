// A Pixl.js has one boot program. Adder takes its place, and leaves a note of where the old one went.
import { z } from "zod";
import { fromBinary } from "../formats/bytes";
import { crc32 } from "../formats/crc";
import { within } from "../formats/errors";
import { parseVersioned } from "../formats/json";
import { BOOT_NAME, BOOT_PROGRAM, type Files } from "../formats/storage";
import type { Device } from "./device";
import { matches } from "./remote-storage";

export const NOTE_NAME = "adder.prior";
/** If the second exists, Espruino runs it instead of the first. */
const BOOT_NAMES = [BOOT_NAME, ".bootrst"] as const;

const NOTE = z.object({
  programs: z.array(
    z.object({ name: z.enum(BOOT_NAMES), crc: z.number(), size: z.number(), place: z.string() }),
  ),
});

export type PriorProgram = z.infer<typeof NOTE>["programs"][number];

/** Stores a copy off the device, and says where. It must not return before the copy is safe. */
export type Keeper = (fileName: string, bytes: Uint8Array) => string | Promise<string>;

export const copyName = ({ name, crc }: Pick<PriorProgram, "name" | "crc">) =>
  `${name.slice(1)}-${crc.toString(16).padStart(8, "0")}.js`;

export async function hasOwnBoot(device: Device): Promise<boolean> {
  return matches(await device.storage.stat(BOOT_NAME), fromBinary(BOOT_PROGRAM));
}

/** The boot programs on the device that are not Adder's. */
export async function foreignBoots(device: Device): Promise<PriorProgram["name"][]> {
  const names = await device.storage.list();
  const own = await hasOwnBoot(device);
  return BOOT_NAMES.filter((name) => names.includes(name) && !(name === BOOT_NAME && own));
}

export async function readNote(device: Device): Promise<PriorProgram[]> {
  const bytes = await device.storage.read(NOTE_NAME);
  // A note cut short by a lost link ends in erased flash. The programs that it was for are still there.
  if (!bytes || bytes.at(-1) === 255) return [];
  return within(
    `${NOTE_NAME} on the device`,
    () => parseVersioned(bytes, "note", 1, NOTE).programs,
  );
}

/** Copies the programs off the device, and returns the note to write before they are erased. */
export async function keepBoots(
  device: Device,
  names: PriorProgram["name"][],
  keep: Keeper,
): Promise<Files> {
  let programs = await readNote(device);
  for (const name of names) {
    const bytes = (await device.storage.read(name))!;
    // Adder's own boot program, blank or half written when a link was cut, is nothing to keep.
    if (bytes.length === BOOT_PROGRAM.length && bytes.at(-1) === 255) continue;
    const crc = crc32(bytes);
    const place = await keep(copyName({ name, crc }), bytes);
    programs = [
      ...programs.filter((program) => program.name !== name),
      { name, crc, size: bytes.length, place },
    ];
  }
  return {
    [NOTE_NAME]: new TextEncoder().encode(
      JSON.stringify({ format: "adder-note", version: 1, programs }),
    ),
  };
}
