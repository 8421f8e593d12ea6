import { expect } from "vitest";
import { modeNamed } from "../../firmware/formats/names";
import { modesOf } from "../../firmware/targets/contents";
import { BOARDS } from "../support/built";
import { adjust } from "../support/rows";
import { scenario } from "../support/scenario";

const TOUCHED = ["banglejs2", "banglejs3"];
const direction = (device, player = 0) => device.ticks().snakes[player].direction;

function useControls(device, scheme) {
  adjust(device, { controls: scheme });
  device.start("classic");
  device.turn("right");
}

scenario(
  "two presses start a new player's game, and the default controls steer",
  BOARDS,
  (device) => {
    device.menu("select", "select");
    const mode =
      modesOf(device.target).find((name) => modeNamed(name).featured && name !== "puzzle") ??
      "classic";
    expect(device.state()).toMatchObject({ screen: "ready", mode });
    device.launch();
    device.begin("classic");
    device.run(2000);
    expect(device.state()).toMatchObject({
      screen: "ready",
      mode: "classic",
      tick: 0,
      snakes: [{ head: [5, 5], length: 3 }],
    });
    for (const way of ["down", "left", "up", "right"]) {
      device.steer(way);
      expect(device.ticks(2)).toMatchObject({ screen: "playing", snakes: [{ direction: way }] });
    }
    expect(device.state().snakes[0].head).toEqual([5, 5]);
  },
);

scenario("two quick presses both apply, on successive ticks", BOARDS, (device) => {
  device.start("classic", { speed: 1 });
  device.turn("right");
  device.ticks(2);
  device.steer("down", "right");
  device.steer("left", "down");
  expect([direction(device), direction(device), direction(device)]).toEqual([
    "down",
    "left",
    "left",
  ]);
});

scenario("speed 0 takes one step a press, and no timer", BOARDS, (device) => {
  device.start("classic", { speed: 0 });
  for (const way of ["right", "right", "down"]) device.steer(way);
  device.turn("up");
  device.run(3000);
  expect([device.state().tick, device.state().snakes[0].head, device.timers()]).toEqual([
    3,
    [7, 6],
    0,
  ]);
});

scenario("a stroke turns once, during the drag", TOUCHED, (device) => {
  device.start("classic", { speed: 0 });
  device.turn("right");
  const { tick } = device.state();
  for (const y of [60, 70, 85]) device.finger(88, y, true);
  expect(device.state()).toMatchObject({ tick: tick + 1, snakes: [{ direction: "down" }] });
  for (const y of [110, 140, 170]) device.finger(88, y, true);
  device.finger(88, 170, false);
  device.run(100);
  expect(device.state().tick).toBe(tick + 1);
});

scenario("a drag that turns a corner gives both turns", TOUCHED, (device) => {
  device.start("classic", { speed: 1 });
  device.turn("right");
  device.ticks();
  for (const y of [60, 70, 85]) device.finger(88, y, true);
  for (const x of [60, 30, 5]) device.finger(x, 85, true);
  device.finger(5, 85, false);
  expect([direction(device), direction(device), direction(device)]).toEqual([
    "down",
    "left",
    "left",
  ]);
});

scenario("a flick that gives no drag still turns, each time", ["banglejs2"], (device) => {
  device.start("classic");
  device.ask('Bangle.emit("swipe",0,1)');
  device.run(10);
  expect(direction(device)).toBe("down");
  device.ask('Bangle.emit("swipe",-1,0)');
  device.run(10);
  expect(direction(device)).toBe("left");
});

scenario("a stray tap in play does nothing", TOUCHED, (device) => {
  device.start("classic");
  device.turn("right");
  for (const y of [10, 88, 160]) device.tap(88, y);
  expect(device.ticks()).toMatchObject({ screen: "playing", snakes: [{ direction: "right" }] });
});

scenario("a tap picks a row of the menu", ["banglejs2"], (device) => {
  device.tap(88, 10);
  expect(device.state().screen).toBe("menu");
  const third = device.page().rows[2];
  device.tap(88, 135);
  expect(device.page().title).toBe(third);
});

const SCHEMES = [
  {
    board: "banglejs1",
    name: "Buttons",
    scheme: 2,
    input: (d) => d.press(1),
    ways: ["up", "left"],
  },
  { board: "banglejs1", name: "Turn", scheme: 1, input: (d) => d.press(5), ways: ["down", "left"] },
  {
    board: "banglejs2",
    name: "Turn",
    scheme: 1,
    input: (d) => d.tap(10, 10),
    ways: ["up", "left"],
  },
  {
    board: "banglejs2",
    name: "Tap zones",
    scheme: 2,
    input: (d) => d.tap(88, 170),
    ways: ["down", "down"],
  },
  {
    board: "banglejs2",
    name: "Button",
    scheme: 4,
    input: (d) => d.press(1),
    ways: ["down", "left"],
    pause: (d) => d.tap(88, 88),
  },
  {
    board: "banglejs3",
    name: "Turn",
    scheme: 1,
    input: (d) => d.tap(30, 120),
    ways: ["up", "left"],
  },
  {
    board: "banglejs3",
    name: "Tap zones",
    scheme: 2,
    input: (d) => d.tap(120, 220),
    ways: ["down", "down"],
  },
  {
    board: "banglejs3",
    name: "Four-way",
    scheme: 3,
    input: (d) => d.press(3),
    ways: ["down", "down"],
    pause: (d) => d.pressTogether([1, 3]),
  },
  {
    board: "pixljs",
    name: "Four-way",
    scheme: 1,
    input: (d) => d.press(3),
    ways: ["down", "down"],
    pause: (d) => (d.button(1, true), d.run(40), d.press(3), d.button(1, false)),
  },
  { board: "console", name: "Turn", scheme: 1, input: (d) => d.type("a"), ways: ["up", "left"] },
];

for (const { board, name, scheme, input, ways, pause } of SCHEMES)
  scenario(`the ${name} controls steer and pause`, [board], (device) => {
    useControls(device, scheme);
    expect(ways.map(() => (input(device), direction(device)))).toEqual(ways);
    (pause ?? (() => device.pauseButton()))(device);
    expect(device.state().screen).toBe("paused");
  });

scenario("tilt steers from however the watch was held", ["banglejs2"], (device) => {
  const tilt = (x, y) => (
    device.ask(`Bangle.emit("accel",{x:${x},y:${y},z:-1})`),
    device.run(10),
    direction(device)
  );
  useControls(device, 3);
  expect([tilt(0, -0.5), tilt(0.05, -0.55), tilt(0, -0.8), tilt(0.3, -0.5)]).toEqual([
    "right",
    "right",
    "down",
    "left",
  ]);
});

const PAIRS = {
  banglejs1: [(d) => d.press(1), (d) => d.press(5)],
  banglejs2: [(d) => d.tap(40, 40), (d) => d.tap(130, 130)],
  banglejs3: [(d) => d.press(1), (d) => d.tap(200, 120)],
  pixljs: [(d) => d.press(1), (d) => d.press(3)],
  console: [(d) => d.type("d"), (d) => d.type("\x1b[D")],
};

scenario("two players share the controls", BOARDS, (device) => {
  device.begin("duel", 3);
  for (const press of PAIRS[device.target.id]) press(device);
  expect(device.ticks().snakes.map((snake) => snake.direction)).toEqual(["right", "left"]);
});

scenario(
  "the pause chord does not steer, even with a tick between its two presses",
  ["pixljs"],
  (device) => {
    useControls(device, 1);
    for (const [first, second] of [
      [1, 3],
      [3, 1],
    ]) {
      device.ticks();
      device.run(200);
      device.button(first, true);
      device.run(60);
      device.press(second);
      device.button(first, false);
      expect(device.state().screen).toBe("paused");
      device.menu("select");
      expect([direction(device), direction(device)]).toEqual(["right", "right"]);
    }
  },
);

scenario("a button of the chord that is held alone still steers", ["pixljs"], (device) => {
  useControls(device, 1);
  device.button(3, true);
  expect(direction(device)).toBe("down");
  device.button(3, false);
});

scenario(
  "the keys in the place of WASD steer on French and Russian keyboards",
  ["console"],
  (device) => {
    device.start("wrap", { speed: 0 });
    for (const keys of ["zqsd", "ZQSD", "цфыв", "ЦФЫВ"]) {
      const ways = [...keys].map((key) => {
        device.type(Buffer.from(key).toString("latin1"));
        return device.state().snakes[0].direction;
      });
      expect(ways, keys).toEqual(["up", "left", "down", "right"]);
    }
  },
);
