// Boards on pins. Their pictures are what a model of the controller makes of the bytes that it is sent.
import { clockedModes } from "../support/targets";
import { expect } from "vitest";
import { botGame } from "../support/bots";
import { pauseButtons } from "../support/device";
import { driven } from "../support/diy";
import { expectNoDeadEnd, expectTrueScreen, mash } from "../support/monkey";
import { playThrough } from "../support/replays";
import { scenario } from "../support/scenario";

const BOARDS = await driven("oled", "strip", "nokia");

scenario("buttons alone play from launch to game over, and on to the menu", BOARDS, (device) => {
  const screen = () => device.state().screen;
  const heading = () => device.ticks().snakes[0].direction;
  device.begin("classic");
  expect(screen()).toBe("ready");
  device.pressTogether(pauseButtons(device.target), 700);
  expect(screen()).toBe("menu");

  device.begin("classic");
  for (const way of ["up", "right", "down"]) {
    device.steer(way);
    expect(heading()).toBe(way);
  }
  device.pauseButton();
  expect(screen()).toBe("paused");
  device.menu("select");
  expect(device.ticks(30)).toMatchObject({ screen: "over", snakes: [{ direction: "down" }] });
  device.run(800);
  device.choose(1);
  expect(screen()).toBe("menu");
});

scenario(
  "at speed 0, a snake that can only turn can also go straight on",
  BOARDS.slice(1),
  (device) => {
    device.start("classic", { speed: 0 });
    device.pauseButton();
    device.pauseButton();
    expect(device.state()).toMatchObject({ screen: "playing", snakes: [{ head: [7, 5] }] });
    device.pressTogether(pauseButtons(device.target), 700);
    expect(device.state()).toMatchObject({ screen: "paused", tick: 2 });
  },
);

scenario("each mode that it carries shows by difference what a repaint does", BOARDS, (device) => {
  expect(clockedModes(device.target)).toEqual(expect.arrayContaining(["classic", "wrap"]));
  for (const mode of clockedModes(device.target))
    for (const big of ["maze", "quest", "hunt"].includes(mode) ? [false] : [false, true]) {
      playThrough(device, botGame(device.target.id, mode, mode === "hunt" ? 1 : 20, { big }));
      expect(expectTrueScreen(device), mode).toBe(true);
      const before = device.pixels();
      device.ticks();
      expect(device.pixels(), mode).not.toEqual(before);
    }
});

scenario("a mode that its screen is too small for is refused by name", ["nokia"], (device) => {
  expect(() => device.start("maze")).toThrow("use classic retro wrap timed duel");
});

scenario("random presses lead to no dead end", BOARDS, (device) => {
  mash(device, 200, 5);
  expectNoDeadEnd(device);
});
