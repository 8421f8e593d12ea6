import { expect } from "vitest";
import { SAVE_SLOTS } from "../../firmware/formats/storage";
import { GameWord } from "../../src/engine/game-words";
import { botGame } from "../support/bots";
import { BOARDS, clockedModes } from "../support/built";
import { mangled } from "../support/mangle";
import { cue, playThrough } from "../support/replays";
import { adjust, giveUp } from "../support/rows";
import { edited, goodSave, newerSave, storedOn, withGameWord } from "../support/saves";
import { differing, scenario } from "../support/scenario";

/** Leaves the older slot with a game at tick 2, and the newer with the same at tick 4. */
function saveTwice(device) {
  device.start("wrap");
  device.turn("right");
  device.ticks(2);
  device.pauseButton();
  device.pauseButton();
  device.ticks(2);
  device.pauseButton();
  device.leave();
}

scenario("leaving keeps the game, and Continue resumes it exactly", BOARDS, (device) => {
  for (const mode of clockedModes(device.target)) {
    const replay = botGame(device.target.id, mode, 60, { seed: 3, level: 2 });
    // Giving a game up counts its score, so the first time through may set a record.
    const uninterrupted = playThrough(device, replay);
    const player = cue(device, replay);
    const { best, record } = device.state();
    Object.assign(uninterrupted, { best, record });
    for (let tick = 0; tick < 25; tick++) player.step();
    const [state, pixels] = [device.state(), device.pixels()];
    device.launch();
    expect(device.state().screen).toBe("menu");
    device.menu("select");
    device.run(1250);
    expect(device.state(), mode).toEqual(state);
    expect(differing(pixels, device.pixels()), mode).toBe(0);
    while (player.step());
    expect(device.state(), mode).toEqual(uninterrupted);
  }
});

scenario("a launch that only looks at a saved game writes nothing", BOARDS, (device) => {
  const slots = () => SAVE_SLOTS.map((name) => device.read(name)?.join());
  for (const mode of clockedModes(device.target)) {
    const player = cue(device, botGame(device.target.id, mode, 20, { seed: 3, level: 2 }));
    for (let tick = 0; tick < 10; tick++) player.step();
    device.leave();
    const saved = slots();
    device.launch();
    device.leave();
    expect(slots(), mode).toEqual(saved);
    device.launch();
  }
});

scenario(
  "a log that another board cut short does not go on past its gap",
  ["banglejs2"],
  (device) => {
    const gameOn = () => storedOn(device).sections.get("game:hunt");
    const { length } = gameOn();
    device.menu("select");
    device.run(1250);
    const { tick } = device.ticks(2);
    device.leave();
    expect([gameOn()[GameWord.Tick], gameOn().length]).toEqual([tick, length]);
  },
  withGameWord(GameWord.LogCount, 600),
);

scenario("settings, records and the campaign's progress are kept", BOARDS, (device) => {
  adjust(device, { speed: 3 });
  playThrough(device, botGame(device.target.id, "classic", 40));
  const { score } = device.ticks(99);
  device.start("maze", { seed: 1 });
  for (
    const player = cue(device, {
      ...botGame(device.target.id, "maze", 400),
      arena: { columns: 9, rows: 9, levels: [] },
    });
    device.progress().level < 2;
  )
    player.step();
  device.launch();
  device.choose("maze", "hedges");
  giveUp(device);
  expect([device.state().screen, device.progress().level]).toEqual(["ready", 2]);
  device.ask('adder.start("classic",{seed:1})');
  device.turn("right");
  device.run(510);
  expect(device.state()).toMatchObject({ best: score, tick: 5 });
});

scenario("a damaged save falls back to the other slot", BOARDS, (device) => {
  saveTwice(device);
  const slot = SAVE_SLOTS[storedOn(device).sequence & 1];
  const newest = device.read(slot);
  const damages = [
    newest,
    newest.with(200, newest[200] ^ 1),
    newest.with(4, 9),
    newest.slice(0, 101),
    newest.slice(0, 3),
    newest.map(() => 255),
  ];
  const ticks = damages.map((bytes) => {
    device.leave();
    device.write(slot, bytes);
    device.launch();
    return device.state().tick;
  });
  expect(ticks).toEqual([4, 2, 2, 2, 2, 2]);
});

scenario("a save from a newer version is left untouched, with a notice", BOARDS, (device) => {
  const plainMenu = device.pixels();
  saveTwice(device);
  device.write(SAVE_SLOTS[1], newerSave());
  const before = SAVE_SLOTS.map((name) => device.read(name).join());
  device.launch();
  expect(differing(plainMenu, device.pixels())).toBeGreaterThan(0);
  saveTwice(device);
  expect(SAVE_SLOTS.map((name) => device.read(name).join())).toEqual(before);
});

scenario("a mangled save is passed over, and the game starts afresh", BOARDS, (device) => {
  const good = goodSave();
  for (const bytes of mangled(good, 20).filter((bytes) => !bytes.equals(good))) {
    device.leave();
    device.write(SAVE_SLOTS[0], bytes);
    device.launch();
    expect(device.state()).toMatchObject({ screen: "menu", tick: 0, best: 0 });
  }
});

/** It is copied in several pieces. */
const LATER = Array.from({ length: 300 }, (_, nth) => nth * 14_000_001);

scenario(
  "what a later release has added to a save is carried along whole",
  BOARDS,
  (device) => {
    device.begin("classic");
    expect(device.state()).toMatchObject({ screen: "ready", mode: "classic", tick: 0, best: 7 });
    saveTwice(device);
    const { notes, sections, sequence } = storedOn(device);
    expect([notes.get("set:mood"), [...sections.get("game:tenth")]]).toEqual([2 ** 32 - 1, LATER]);
    expect(sequence).toBeGreaterThan(3);
  },
  edited({}, ({ notes, sections }) => {
    notes.set("best:classic", 7).set("set:mood", 2 ** 32 - 1);
    sections.set("game:tenth", Uint32Array.from(LATER));
  }),
);
