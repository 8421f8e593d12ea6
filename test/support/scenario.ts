import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { LEVELS_FILES, only, SAVE_NAMES, type Files } from "../../firmware/formats/storage";
import { BOARDS, builtFiles } from "./built";
import type { Device } from "./device";
import { EmulatedDevice } from "./emulator";
import { EMULATOR } from "./emulator-folder";
import { openVirtual } from "./virtual";

export const ON_EMULATOR = process.env.ADDER_DEVICE === "emulator";
export const IS_QUICK = process.env.ADDER_MODE === "quick";

/** A test that needs the official emulator, and is reported as skipped without it. */
export const emulatorTest = test.skipIf(!EMULATOR);

const emulators = new Map<string, EmulatedDevice>();

/** An emulator takes seconds to start, so a file's scenarios share one for each board. */
async function reusedEmulator(board: string, files: Files): Promise<EmulatedDevice> {
  const device = emulators.get(board) ?? (await EmulatedDevice.open(board));
  emulators.set(board, device);
  device.leave();
  device.eraseSaves();
  for (const [name, bytes] of Object.entries(only(LEVELS_FILES, builtFiles(board))))
    device.write(name, files[name] ?? bytes);
  for (const name of SAVE_NAMES) if (name in files) device.write(name, files[name]);
  device.command("Bangle.setLocked(false)");
  device.printed = "";
  device.gestureWithLift = false;
  device.launch();
  return device;
}

/** An emulator is slow to start, so in the quick run a file's scenarios keep to one board where they can. */
function boardsFor(boards: string[]): string[] {
  if (!IS_QUICK) return boards;
  const files = readdirSync("test/scenarios").sort();
  const favourite = BOARDS[files.indexOf(basename(expect.getState().testPath!)) % BOARDS.length];
  return [boards.includes(favourite) ? favourite : boards[0]];
}

/** A test of each of `boards`, just launched, with any saves or levels in `files`. It fails if the interpreter reports any error. */
export function scenario(
  name: string,
  boards: string[],
  play: (device: Device) => unknown,
  files: Files = {},
): void {
  (ON_EMULATOR ? emulatorTest : test).each(boardsFor(boards))(`%s: ${name}`, async (board) => {
    const device = ON_EMULATOR ? await reusedEmulator(board, files) : openVirtual(board, { files });
    await play(device);
    expect(device.errors()).toEqual([]);
  });
}

/** How many pixels differ. A failing `toEqual` would print them all. */
export function differing(a: Uint32Array, b: Uint32Array): number {
  return a.filter((pixel, i) => pixel !== b[i]).length;
}
