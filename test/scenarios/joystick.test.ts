// A colour screen and a joystick, with no button.
import { expect } from "vitest";
import { driven } from "../support/diy";
import { scenario } from "../support/scenario";

const BOARDS = await driven("colour");
const MINUTE = 60_000;

scenario("a game is played from the menu to its end by the joystick alone", BOARDS, (device) => {
  device.begin("Classic");
  expect(device.state().screen).toBe("ready");
  device.steer("down");
  device.steer("right");
  expect(device.ticks(2).snakes[0].direction).toBe("right");
  // Pulled back and held.
  device.press(1, 650);
  expect(device.state().screen).toBe("paused");
  device.menu("select");
  device.run(8000);
  expect(device.state().screen).toBe("over");
  device.menu("back");
  expect(device.state().screen).toBe("menu");
});

scenario("left alone it goes dark, and the push that wakes it does no more", BOARDS, (device) => {
  const menu = device.pixels();
  device.run(3 * MINUTE + 1000);
  expect(new Set(device.pixels()).size).toBe(1);
  device.press(4, 250);
  device.run(250);
  expect([device.page().selected, String(device.pixels()) === String(menu)]).toEqual([0, true]);
  device.menu("down");
  expect(device.page().selected).toBe(1);
});

scenario("walls and a moving snake are painted as a repaint paints them", BOARDS, (device) => {
  device.start("maze", { level: 9, speed: 0 });
  device.turn(device.state().snakes[0].direction);
  const painted = String(device.pixels());
  device.ask("adder.pause()");
  device.menu("select");
  device.run(1500);
  expect(String(device.pixels()) === painted).toBe(true);
});
