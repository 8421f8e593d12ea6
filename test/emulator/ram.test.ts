import { expect } from "vitest";
import { hardGames } from "../bench/modes";
import { peakOfChanges, peakRam } from "../bench/ram";
import { BOARDS } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { emulatorTest, IS_QUICK } from "../support/scenario";

emulatorTest.each(BOARDS)("%s: every mode stays within the RAM budget", async (board) => {
  const device = await EmulatedDevice.open(board);
  for (const [name, game] of hardGames(board)) {
    if (IS_QUICK && name !== "duel, largest") continue;
    expect(peakRam(device, game), name).toBeLessThanOrEqual(device.target.ram);
  }
  expect(peakOfChanges(device)).toBeLessThanOrEqual(device.target.ram);
  expect(device.errors()).toEqual([]);
});
