import { expect } from "vitest";
import { APP_NAME } from "../../firmware/formats/storage";
import { botGame } from "../support/bots";
import { BOARDS } from "../support/built";
import { playThrough } from "../support/replays";
import { giveUp } from "../support/rows";
import { differing, scenario } from "../support/scenario";

const WATCH = ["banglejs2"];

/** The rows of pixels between two heights. */
function band(device, top, bottom) {
  const { width } = device.target.display;
  // The scroll bar is left out.
  return device
    .pixels()
    .filter((_, at) => at >= top * width && at < bottom * width && at % width < width - 6);
}

scenario("the list moves as far as the finger does, before it lifts", WATCH, (device) => {
  const before = band(device, 80, 170);
  device.finger(88, 150, true);
  device.finger(88, 140, true);
  device.run(10);
  expect(differing(before, band(device, 70, 160))).toBe(0);
  device.finger(88, 140, false);
});

scenario("one long drag passes several rows, and none goes round the ends", WATCH, (device) => {
  device.drag(60);
  device.drag(-3 * device.target.display.row, 170);
  expect(device.page().selected).toBe(3);
});

scenario("back leads to the row that was left", BOARDS, (device) => {
  device.choose("maze");
  device.menu("back");
  device.begin(1);
  expect(device.state()).toMatchObject({ screen: "ready", mode: "timed" });
});

scenario("speed 6 to 5 is one step", BOARDS, (device) => {
  device.choose("settings", 0, -1);
  device.start("wrap");
  device.turn("right");
  device.run(10 * 320 + 50);
  expect(device.state().tick).toBe(10);
});

function leaveWithScore(device) {
  const { score } = playThrough(device, botGame(device.target.id, "classic", 40));
  expect(score).toBeGreaterThan(0);
  device.launch();
  return score;
}

scenario(
  "a game under way is not lost to one choice, or to the same one twice",
  BOARDS,
  (device) => {
    const score = leaveWithScore(device);
    device.choose("classic");
    expect(device.state()).toMatchObject({ screen: "menu", mode: "classic", score });
    device.run(400);
    device.menu("select");
    expect(device.ticks()).toMatchObject({ screen: "playing", mode: "classic", tick: 41 });
  },
);

scenario("the score of a game that is given up counts", BOARDS, (device) => {
  const score = leaveWithScore(device);
  device.choose("classic");
  giveUp(device);
  expect(device.state()).toMatchObject({ screen: "ready", tick: 0, best: score });
});

scenario("a double tap does not answer the question", WATCH, (device) => {
  leaveWithScore(device);
  // Classic lies where "Continue" will.
  device.choose("more games");
  device.tap(88, 50);
  device.tap(88, 50);
  expect(device.page().title).toBe("End Classic?");
});

scenario("eight rows down and eight up leave a menu as it was", BOARDS, (device) => {
  const first = device.pixels();
  device.moveTo(8);
  device.moveTo(-8);
  expect(differing(first, device.pixels())).toBe(0);
});

scenario("a watch that is turned on its side shows each card whole", WATCH, (device) => {
  device.leave();
  if (device.board) device.board.lcd.rotation = 1;
  else device.ask("void g.setRotation(1)");
  device.ask(`void eval(require("Storage").read("${APP_NAME}"))`);
  device.run(300);
  const first = device.pixels();
  // The firmware turns the touches too, so the finger must move across the glass.
  const turned = Object.create(device);
  if (!device.board) turned.finger = (x, y, down) => device.finger(175 - y, x, down);
  turned.moveTo(4);
  turned.moveTo(-4);
  const last = device.pixels();
  if (!device.board) device.ask("void g.setRotation(0)");
  expect(differing(first, last)).toBe(0);
});
