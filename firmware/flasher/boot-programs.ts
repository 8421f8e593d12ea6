// A board with no launcher has one boot program. Adder takes its place, and leaves a note of where the old one went.
import { z } from "zod";
import { toBinary } from "../formats/bytes";
import { crc32 } from "../formats/crc";
import { within } from "../formats/errors";
import { parseVersioned } from "../formats/json";
import { BOOT_NAME, BOOT_PROGRAMS, type Files } from "../formats/storage";
import type { Device } from "./device";
import type { Stats } from "./remote-storage";

export const NOTE_NAME = "adder.prior";
/** A write first erases the old file, so a new note is written here before it replaces one. */
export const DRAFT_NAME = "adder.prior.new";
const ERASED = 255;
/** If the second exists, Espruino runs it instead of the first. */
export const BOOT_NAMES = [BOOT_NAME, ".bootrst"] as const;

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

export interface Boots {
  /** What the note says was there before Adder. */
  noted: PriorProgram[];
  /** Adder's own boot program, and what is left of one that a cut write did not finish. */
  ours: PriorProgram["name"][];
  /** Any other, with its contents. */
  foreign: { name: PriorProgram["name"]; bytes: Uint8Array }[];
}

export async function surveyBoots({ storage }: Device, stats: Stats): Promise<Boots> {
  const files = await storage.readAll([DRAFT_NAME, NOTE_NAME, ...BOOT_NAMES], stats);
  const boots: Boots = { noted: readNote(files), ours: [], foreign: [] };
  for (const name of BOOT_NAMES) {
    const bytes = files[name];
    if (!bytes) continue;
    const noted = boots.noted.find((program) => program.name === name);
    const isOwn = name === BOOT_NAME && BOOT_PROGRAMS.includes(toBinary(bytes));
    const isUnfinished =
      bytes.at(-1) === ERASED &&
      [...BOOT_PROGRAMS.map(({ length }) => length), noted?.size].includes(bytes.length) &&
      crc32(bytes) !== noted?.crc;
    if (isOwn || isUnfinished) boots.ours.push(name);
    else boots.foreign.push({ name, bytes });
  }
  return boots;
}

function readNote(files: Files): PriorProgram[] {
  for (const name of [DRAFT_NAME, NOTE_NAME]) {
    const bytes = files[name];
    // A note that was cut short ends in erased flash. The programs that it was for are still there.
    if (bytes && bytes.at(-1) !== ERASED)
      return within(`${name} on the device`, () => parseVersioned(bytes, "note", 1, NOTE).programs);
  }
  return [];
}

/** Copies the foreign programs off the device, and returns what the note must say before they are erased. */
export async function keepBoots({ noted, foreign }: Boots, keep: Keeper): Promise<PriorProgram[]> {
  const programs = noted.filter(({ name }) => !foreign.some((other) => other.name === name));
  for (const { name, bytes } of foreign) {
    const crc = crc32(bytes);
    programs.push({
      name,
      crc,
      size: bytes.length,
      place: await keep(copyName({ name, crc }), bytes),
    });
  }
  return programs;
}

/** At every moment, the device has the old note or the new one whole. */
export async function writeNote({ storage }: Device, programs: PriorProgram[]): Promise<void> {
  const note = JSON.stringify({ format: "adder-note", version: 1, programs });
  const bytes = new TextEncoder().encode(note);
  // An earlier try may have been cut when only its draft was whole.
  const draft = await storage.read(DRAFT_NAME);
  if (draft && draft.at(-1) !== ERASED) await storage.put(NOTE_NAME, draft);
  for (const name of [DRAFT_NAME, NOTE_NAME]) await storage.put(name, bytes);
  await storage.erase([DRAFT_NAME]);
}

export async function eraseNote({ storage }: Device): Promise<void> {
  await storage.erase([DRAFT_NAME, NOTE_NAME]);
}
