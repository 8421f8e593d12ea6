// What a player meets from day to day: lessons, the time, idleness and a clean slate.
import { expect } from "vitest";
import { botGame } from "../support/bots";
import { BOARDS, having, WATCHES } from "../support/built";
import { playToday, setDay } from "../support/daily";
import { playThrough } from "../support/replays";
import { storedOn } from "../support/saves";
import { differing, scenario } from "../support/scenario";

const isOnLesson = (device) => device.state().screen === "menu" && !device.page();

scenario("a mode is taught once, and again from the pause", BOARDS, (device) => {
  device.choose("hunt");
  const lesson = device.pixels();
  expect(isOnLesson(device)).toBe(true);
  device.launch();
  device.choose("hunt");
  expect(device.state().screen).toBe("ready");
  device.turn("right");
  device.pauseButton();
  device.choose(2);
  expect(differing(lesson, device.pixels())).toBe(0);
  device.menu("select");
  expect(device.state().screen).toBe("paused");
});

scenario("adder.start shows no lesson", BOARDS, (device) => {
  device.start("hunt");
  expect(device.state().screen).toBe("ready");
});

scenario("after a minute with no input, a game pauses and is saved", BOARDS, (device) => {
  const isWatch = WATCHES.includes(device.target.id);
  if (isWatch) device.ask(`Bangle.setLCDTimeout(7),eval(require("Storage").read("adder.app.js"))`);
  device.start("wrap", { speed: 1 });
  device.turn("right");
  device.run(50_000);
  device.turn("right");
  device.run(58_000);
  expect(device.state().screen).toBe("playing");
  device.run(3000);
  const { screen, tick } = device.state();
  expect([screen, tick >= 109]).toEqual(["paused", true]);
  expect([...storedOn(device).sections.keys()]).toContain("game:wrap");
  if (isWatch) expect(device.ask("Bangle.getOptions().lockTimeout")).toBe(7000);
});

scenario("the menu and the pause show the time as it passes", WATCHES, (device) => {
  for (const open of [
    () => device.launch(),
    () => (device.start("wrap"), device.turn("up"), device.pauseButton()),
  ]) {
    setDay(device, 20_800);
    open();
    const noon = device.pixels();
    device.run(61_000);
    device.ask("Bangle.setLocked(false),Bangle.setLCDPower(true)");
    device.run(100);
    const later = device.pixels();
    open();
    expect([differing(noon, later) > 0, differing(later, device.pixels())]).toEqual([true, 0]);
  }
});

scenario("after a night on the menu, the Daily row is the new day's", having("daily"), (device) => {
  setDay(device, 20_800);
  playToday(device, 60);
  device.setTime(20_802 * 86_400 - 30);
  device.launch();
  device.menu("down");
  const stale = device.pixels();
  device.run(40_000);
  device.ask("Bangle.setLocked(false),Bangle.setLCDPower(true)");
  device.run(100);
  const shown = device.pixels();
  device.launch();
  device.menu("down");
  expect([differing(stale, shown) > 0, differing(shown, device.pixels())]).toEqual([true, 0]);
});

scenario("records are cleared only after a question", BOARDS, (device) => {
  const { best } = playThrough(device, botGame(device.target.id, "classic", 60, {}, true));
  const bestAfter = (answer) => {
    device.launch();
    device.choose(device.page().rows.includes("Records") ? "records" : "settings", "clear records");
    device.run(400);
    device.choose(answer);
    device.run(100);
    device.launch();
    device.start("classic");
    const state = device.state();
    return state.best + state.record;
  };
  expect([best > 0, bestAfter("keep them"), bestAfter("clear them")]).toEqual([true, 2 * best, 0]);
});

scenario("new controls are tried where they are chosen", ["pixljs"], (device) => {
  device.choose("settings", "controls");
  const feet = [1, 2, 3, 4].map((button) => (device.press(button, 100), device.pixels().join()));
  expect([new Set(feet).size, device.page()]).toEqual([4, null]);
  device.pressTogether([1, 3]);
  expect(device.page().title).toBe("Settings");
});
