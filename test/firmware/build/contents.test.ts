// Builds that leave modes and features out.
import { expect, test } from "vitest";
import { buildFirmware } from "../../../firmware/build/build";
import { toBinary } from "../../../firmware/formats/bytes";
import { parseConfig } from "../../../firmware/formats/config";
import { ReplayPlayer } from "../../../firmware/formats/replay/player";
import { APP_NAME, COLD_NAME, sizeOf } from "../../../firmware/formats/storage";
import { describeOmissions, withChoice } from "../../../firmware/targets/contents";
import { enterLobby } from "../../../sim/board/intents";
import { botGame } from "../../support/bots";
import { buildOf, builtFiles, LINKED_PIXL, targetOf } from "../../support/built";
import { adjust } from "../../support/rows";
import { storedOn } from "../../support/saves";
import { openVirtual } from "../../support/virtual";

const buildWith = (board, config) =>
  buildFirmware(withChoice(targetOf(board), parseConfig(JSON.stringify(config))));

const small = buildWith("banglejs1", { modes: [" Timed", "wrap"], features: [] });

test("what is left out leaves no code and no levels", () => {
  const code = toBinary(small.files[APP_NAME]) + toBinary(small.files[COLD_NAME]);
  const whole =
    toBinary(builtFiles("banglejs1")[COLD_NAME]) + toBinary(builtFiles("banglejs1")[APP_NAME]);
  for (const text of [
    "Classic",
    "Hunt",
    "to clear the",
    "Two players",
    "P1: 1 and 3",
    "A draw",
    "NRF",
    ".beep",
    ".buzz",
  ]) {
    expect(whole).toContain(text);
    expect(code).not.toContain(text);
  }
  expect(small.files["adder.levels"]).toHaveLength(3);
  expect(sizeOf(small.files)).toBeLessThan(sizeOf(builtFiles("banglejs1")) - 10_000);
});

test("the menu, Play and adder.start offer only the modes that are carried", () => {
  const device = openVirtual("banglejs1", { files: small.files });
  expect(device.state().mode).toBe("wrap");
  device.begin(0);
  expect(device.state()).toMatchObject({ screen: "ready", mode: "wrap" });
  device.launch();
  device.begin("timed");
  expect(device.state()).toMatchObject({ screen: "ready", mode: "timed" });
  expect(() => device.start("classic")).toThrow("use wrap timed");
  expect(device.errors()).toEqual([]);
});

test("the records, settings and unfinished game of what is left out stay in the save", () => {
  const full = openVirtual("banglejs1");
  adjust(full, { look: 1 });
  const player = new ReplayPlayer(botGame("banglejs1", "classic", 40, {}, true), full);
  while (player.step());
  full.start("hunt");
  full.turn("right");
  full.ticks(2);
  full.leave();
  const before = storedOn(full);
  expect(before.notes.get("best:classic")).toBeGreaterThan(0);
  expect([...before.sections.keys()]).toContain("records:classic");

  const device = openVirtual("banglejs1", { files: { ...small.files, ...full.board.saves } });
  device.begin(0);
  expect(device.state()).toMatchObject({ screen: "ready", mode: "wrap" });
  device.leave();
  expect(device.board.saves).not.toEqual(full.board.saves);
  const after = storedOn(device);
  for (const part of ["notes", "sections"])
    for (const [tag, value] of before[part]) expect(after[part].get(tag), tag).toEqual(value);

  const back = openVirtual("banglejs1", { files: device.board.saves });
  back.ask('adder.resume("hunt")');
  expect([back.state(), device.errors()]).toMatchObject([{ mode: "hunt", tick: 2 }, []]);
});

test("the simulator finds the lobby of a build with fewer modes", () => {
  const { target, files } = buildWith("pixljs", { modes: ["duel", "wrap"], features: ["link"] });
  const { board } = openVirtual("pixljs", { files });
  enterLobby(Object.assign(board, { target }), false);
  expect(board.radio.hidden.BLE_SVC_O).toMatchObject({ uart: false });
});

test("Pixl.js duels over Bluetooth once the config asks, and says what went to make room", () => {
  const hasRadio = ({ map }) =>
    Object.values(JSON.parse(map).files).some(({ text }) => text.includes("NRF"));
  expect([buildOf("pixljs"), buildOf(LINKED_PIXL)].map(hasRadio)).toEqual([false, true]);

  // Duel would be the first to go, but the link needs it.
  expect(describeOmissions(buildOf(LINKED_PIXL).target).join()).toMatch(
    /^Left out of pixljs, to fit .* kB: puzzle\b/,
  );
});

test.each([
  [{ modes: ["clasic"] }, 'unknown mode "clasic". Did you mean "classic"?'],
  [{ modes: [] }, "name at least one mode"],
  [{ modes: "classic" }, "expected array"],
  [{ features: ["teleport"] }, "Use one of: link, looks, grid, sound, records, stars, daily."],
])("the config %j is refused", (config, message) => {
  expect(() => parseConfig(JSON.stringify(config))).toThrow(message);
});
