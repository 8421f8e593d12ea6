// The power goes after each write that the firmware makes to its flash, and the board is started from what is there.
import { expect } from "vitest";
import { PUZZLES } from "../../firmware/formats/names";
import { BOARDS } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { factsOf, releasedFiles, savesOn } from "../support/saves";
import { emulatorTest } from "../support/scenario";

/** What the saves hold once the game has been launched after each cut. */
async function factsAfterCuts(device, action) {
  const { core } = device;
  const image = core.flash.slice();
  const writes = [];
  core.onFlashWrite = (at, length) => writes.push([core.flash.slice(at, at + length), at]);
  action();
  core.onFlashWrite = undefined;
  const facts = [];
  for (const write of writes) {
    image.set(...write);
    const after = await EmulatedDevice.boot(device.target.id, image);
    after.launch();
    expect([after.state().screen, after.errors()]).toEqual(["menu", []]);
    facts.push(factsOf(savesOn(after)));
  }
  expect(facts.length).toBeGreaterThan(5);
  return facts;
}

emulatorTest.each(BOARDS)(
  "%s: no cut of the upgrade of a save and its book loses anything",
  async (board) => {
    const files = releasedFiles("second-release/player");
    const device = await EmulatedDevice.open(board);
    device.leave();
    for (const [name, bytes] of Object.entries(files)) device.write(name, bytes);
    for (const facts of await factsAfterCuts(device, () => device.launch()))
      expect(facts).toEqual(factsOf(files));
  },
);

emulatorTest.each(BOARDS)(
  "%s: every cut of a save but the last leaves the one before",
  async (board) => {
    const device = await EmulatedDevice.open(board);
    for (const mode of ["wrap", "hunt"]) {
      device.start(mode);
      device.turn("down");
      device.pauseButton();
    }
    device.start(PUZZLES);
    for (const way of ["left", "left", "left", "down"]) device.turn(way);
    device.run(1);
    const before = factsOf(savesOn(device));
    const facts = await factsAfterCuts(device, () => (device.turn("left"), device.run(1)));
    const after = factsOf(savesOn(device));
    expect(after.sections).toHaveProperty("stars:puzzle");
    expect(facts).toEqual([...facts.slice(1).fill(before), after]);
  },
);
