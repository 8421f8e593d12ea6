import { expect } from "vitest";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { largestLevel } from "../bench/modes";
import { BOARDS } from "../support/built";
import { BOT } from "../support/manual";
import { scenario } from "../support/scenario";

scenario("the state has the shape of the contract, on the menu too", BOARDS, (device) => {
  const keys = "screen mode width height tick score best record outcome food snakes enemies".split(
    " ",
  );
  expect(Object.keys(device.state())).toEqual(keys);
  expect(device.state().screen).toBe("menu");
  device.start("classic", { seed: 7, length: 50 });
  expect(device.state()).toEqual({
    screen: "ready",
    mode: "classic",
    width: 20,
    height: 20,
    tick: 0,
    score: 0,
    best: 0,
    record: 0,
    outcome: null,
    food: [8, 3],
    snakes: [{ head: [5, 5], length: 50, direction: "right", alive: true }],
    enemies: [],
  });
});

const REFUSED = [
  ['start("chess")', "chess"],
  ["start()", "mode"],
  ['start("toString")', "toString"],
  ['start("classic",{speed:10})', "speed"],
  ['start("classic",{speed:1.5})', "speed"],
  ['start("classic",{speed:"3"})', "speed"],
  ['start("classic",{length:0})', "length"],
  ['start("classic",{length:401})', "length"],
  ['start("classic",{seed:-1})', "seed"],
  ['start("classic",{seed:NaN})', "seed"],
  ['start("classic",{sped:3})', "sped"],
  ['start("maze",{level:13})', "level"],
  ['start("maze",{level:0})', "level"],
  ['start("duel",{level:8})', "level"],
  ['turn("north")', "north"],
  ['turn("up",1)', "player"],
];

scenario("a bad call names its fault and changes nothing", BOARDS, (device) => {
  device.start("retro");
  device.turn("down");
  const before = device.ticks(2);
  for (const [call, word] of REFUSED) expect(() => device.ask(`adder.${call}`), call).toThrow(word);
  expect(device.state()).toEqual(before);
  expect(device.ticks().snakes[0].head).toEqual([5, 8]);
});

scenario("Wrap fills the screen", BOARDS, (device) => {
  device.start("wrap");
  const sizes = {
    banglejs1: [21, 20],
    banglejs2: [22, 20],
    banglejs3: [22, 20],
    pixljs: [32, 14],
    console: [50, 20],
  };
  expect([device.state().width, device.state().height]).toEqual(sizes[device.target.id]);
});

scenario(
  "a snake may start as long as its level has cells",
  ["banglejs1"],
  (device) => {
    for (const mode of ["maze", "duel"]) {
      device.start(mode, { level: 1, length: 42 * 32 });
      expect(device.state().snakes[0].length).toBe(1344);
      expect(() => device.start(mode, { level: 1, length: 1345 })).toThrow("1 to 1344");
    }
  },
  { [LEVELS_NAME]: largestLevel("banglejs1") },
);

scenario("a snake never grows longer than its arena", BOARDS, (device) => {
  // The first food is at 8, 3.
  device.start("classic", { seed: 7, length: 400 });
  device.turn("right");
  device.ticks(3);
  device.turn("up");
  expect(device.ticks(2)).toMatchObject({ score: 1, snakes: [{ length: 400 }] });
});

scenario("map gives the arena in the console's characters", BOARDS, (device) => {
  expect(device.ask("adder.map()")).toEqual([]);
  device.start("classic");
  device.turn("right");
  const { food } = device.ticks(3);
  const rows = Array.from({ length: 20 }, (_, y) => [...(y === 5 ? "      oo0" : "").padEnd(20)]);
  rows[food[1]][food[0]] = "F";
  expect(device.ask("adder.map()")).toEqual(rows.map((row) => row.join("")));
});

scenario(
  "onTick hears of every tick, in this game and the next, until it is stopped",
  BOARDS,
  (device) => {
    device.ask("(global.heard=[],adder.onTick(function(){heard.push(adder.state().tick)}))");
    for (const speed of [6, 0]) {
      device.start("wrap", { speed });
      for (const way of ["right", "down"]) {
        device.turn(way);
        device.run(250);
      }
    }
    device.ask("adder.onTick()");
    device.turn("down");
    expect([device.ask("heard"), device.state().tick]).toEqual([[1, 2, 1, 2], 3]);
    expect(() => device.ask("adder.onTick(5)")).toThrow("Bad listener 5");
  },
);

scenario("the manual's bot clears a level", ["banglejs2", "pixljs"], (device) => {
  device.ask(`eval(${JSON.stringify(BOT)})`);
  for (let waits = 0; waits < 100 && device.progress().level < 2; waits++) device.run(100);
  expect([device.progress(), BOT.trim().split("\n").length]).toMatchObject([
    { level: 2, lives: 3 },
    20,
  ]);
});

scenario("a turn that is straight on overrides the computer too", BOARDS, (device) => {
  for (let seed = 1; seed <= 8; seed++) {
    device.start("duel", { seed });
    device.turn("down");
    for (let tick = 0; tick < 6; tick++) {
      device.turn("down", 1);
      expect(device.ticks().snakes[1].direction, `seed ${seed}`).toBe("down");
    }
  }
});
