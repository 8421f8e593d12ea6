import { expect, test } from "vitest";
import type { Files } from "../../firmware/tools/firmware";
import type { Device } from "./device";
import { EmulatedDevice } from "./emulator";
import { EMULATOR } from "./firmware-core";
import { openVirtual } from "./virtual";

const ON_EMULATOR = process.env.ADDER_DEVICE === "emulator";

/** A test that needs the official emulator, and is reported as skipped without it. */
export const emulatorTest = test.skipIf(!EMULATOR);

/** The test runner gives up on a worker that it has not heard from for a minute. */
export const breathe = () => new Promise((done) => setTimeout(done));

/** A test of each of `boards`, just launched. It fails if the interpreter reports any error. */
export function scenario(
  name: string,
  boards: string[],
  play: (device: Device) => unknown,
  files: Files = {},
): void {
  (ON_EMULATOR ? emulatorTest : test).each(boards)(`%s: ${name}`, async (board) => {
    await breathe();
    const device = ON_EMULATOR
      ? await EmulatedDevice.open(board, files)
      : openVirtual(board, { files });
    await play(device);
    expect(device.errors()).toEqual([]);
  });
}

/** How many pixels differ. A failing `toEqual` would print them all. */
export function differing(a: Uint32Array, b: Uint32Array): number {
  return a.filter((pixel, i) => pixel !== b[i]).length;
}
