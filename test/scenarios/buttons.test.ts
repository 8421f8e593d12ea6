// The whole game by the board's real buttons, without a touch of the screen.
import { expect } from "vitest";
import { HANDHELDS } from "../support/built";
import { pauseButtons } from "../support/device";
import { scenario } from "../support/scenario";

/** Each action is a button and how long it is held. `scheme` is the row of the controls that need no touch. */
const BUTTONS = {
  banglejs1: { scheme: 2, down: [3], select: [2], left: [1], right: [3], pause: [2] },
  banglejs2: {
    scheme: 4,
    down: [1, 450],
    select: [1],
    left: [1, 300],
    right: [1],
    pause: [1, 600],
  },
  banglejs3: { scheme: 0, down: [3], select: [2], left: [1], right: [3], pause: [4] },
  pixljs: { scheme: 0, down: [4], select: [3], left: [4], right: [3], pause: [2] },
};

scenario("buttons alone play from launch to game over, and on to the menu", HANDHELDS, (device) => {
  const buttons = BUTTONS[device.target.id];
  const press = (action) => device.press(...buttons[action]);
  const choose = (row) =>
    [
      ...new Array(typeof row === "string" ? device.rowsTo(row) : row).fill("down"),
      "select",
    ].forEach(press);
  const screen = () => device.state().screen;
  const heading = () => device.ticks().snakes[0].direction;

  // The slowest speed, so that a long press ends within a tick.
  choose("settings");
  choose(0);
  choose(6);
  if (buttons.scheme) {
    choose("controls");
    choose(buttons.scheme);
  }
  device.launch();
  choose("more games");
  choose("classic");
  press("select");
  expect(screen()).toBe("ready");

  press("right");
  expect([screen(), heading()]).toEqual(["playing", "down"]);
  press("left");
  expect(heading()).toBe("right");
  press("left");
  expect(heading()).toBe("up");

  press("pause");
  expect(screen()).toBe("paused");
  choose(0);
  expect(device.ticks(30)).toMatchObject({ screen: "over", outcome: "wall" });
  device.run(800);
  choose(1);
  expect(screen()).toBe("menu");
});

scenario("a button leads back from the ready screen", HANDHELDS, (device) => {
  device.begin(0);
  device.pressTogether(pauseButtons(device.target), 1000);
  expect(device.state().screen).toBe("menu");
  // That game never began, so there is nothing to give up.
  device.begin("retro");
  expect(device.state()).toMatchObject({ screen: "ready", mode: "retro" });
});
