import { expect } from "vitest";
import { readCampaign } from "../../firmware/disk/level-files";
import { check, installedTarget } from "../../firmware/flasher/check";
import { greet } from "../../firmware/flasher/device";
import { fromBinary, toBinary } from "../../firmware/formats/bytes";
import { withLevels } from "../../firmware/targets/firmware";
import { parseLevel } from "../../firmware/formats/level/parse";
import { COLD_NAME } from "../../firmware/formats/storage";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { BOARDS, buildOf, TARGETS } from "../support/built";
import { driven } from "../support/diy";
import { emulatedPeer, liveWire, virtualPeer } from "../support/loopback";
import { savesOn } from "../support/saves";
import { scenario } from "../support/scenario";

async function checked(device, firmware = buildOf(device.target.id)) {
  const wire = liveWire(device.board ? virtualPeer(device.board) : emulatedPeer(device));
  const lines = [];
  const link = await greet(wire);
  const { id } = await installedTarget(link, TARGETS, device.target.wiring && device.target);
  const faults = await check(link, firmware, (line) => lines.push(line));
  wire.close();
  device.run(500);
  return { id, faults, report: lines.join("\n") };
}

scenario(
  "a check finds all well, changes no save, and leaves the game running",
  [...BOARDS, ...(await driven("nokia"))],
  async (device) => {
    const { files } = withLevels(buildOf(device.target.id), readCampaign(), [parseLevel(">....")]);
    device.leave();
    device.write(LEVELS_NAME, files[LEVELS_NAME]);
    device.launch();
    device.start("wrap");
    device.turn("up");
    device.ticks(2);
    device.launch();
    const saves = savesOn(device);
    expect(await checked(device)).toEqual({
      id: device.target.id,
      faults: [],
      report: expect.stringMatching(
        /Free Storage: \d+[^]*Free RAM[^]*Games: (\d) of \1 [^]*A launch: \d+ ms[^]*A tick: \d+ ms[^]*All is well\.$/,
      ),
    });
    expect([savesOn(device), device.state()]).toMatchObject([saves, { mode: "wrap", tick: 2 }]);
  },
);

scenario("a check tells of a game that goes differently", ["banglejs2"], async (device) => {
  const built = buildOf("banglejs2");
  // It is the same length, so the launch does not notice.
  const wrong = fromBinary(toBinary(built.files[COLD_NAME]).replaceAll("48271", "48272"));
  device.leave();
  device.write(COLD_NAME, wrong);
  const { faults } = await checked(device, {
    ...built,
    files: { ...built.files, [COLD_NAME]: wrong },
  });
  device.write(COLD_NAME, built.files[COLD_NAME]);
  expect(faults).toContain("A game of classic went differently on the device.");
});
