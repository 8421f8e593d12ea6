import { expect } from "vitest";
import { modesOf } from "../../firmware/targets/contents";
import { MOMENT_MS } from "../support/moments";
import { tourScreens } from "../pictures/tour";
import { botGame } from "../support/bots";
import { BOARDS, WATCHES } from "../support/built";
import { playThrough } from "../support/replays";
import { differing, scenario } from "../support/scenario";

function playing(device, mode = "wrap") {
  device.start(mode);
  device.turn("right");
  device.ticks();
}

scenario("the menu starts each mode, and then offers it again", BOARDS, (device) => {
  modesOf(device.target).forEach((mode) => {
    device.choose(mode);
    if (["maze", "duel", "quest", "puzzle"].includes(mode)) device.choose(0);
    device.skipLesson();
    expect(device.state()).toMatchObject({ screen: "ready", mode });
    device.launch();
    device.choose(0);
    expect(device.state()).toMatchObject({ screen: "ready", mode });
    device.launch();
  });
});

scenario("a pause takes no turns, and resuming counts down", BOARDS, (device) => {
  playing(device);
  device.pauseButton();
  device.turn("up");
  device.run(3000);
  expect([device.state().screen, device.state().tick, device.timers()]).toEqual(["paused", 1, 0]);
  device.pauseButton();
  device.run(1100);
  expect(device.state().tick).toBe(1);
  expect(device.ticks().snakes[0]).toMatchObject({ head: [7, 5], direction: "right" });
});

scenario(
  "pausing and resuming again and again leaves one timer at the same pace",
  BOARDS,
  (device) => {
    playing(device);
    for (let i = 0; i < 10; i++) device.pauseButton();
    const { tick } = device.ticks();
    device.run(2400);
    expect([device.state().tick - tick, device.timers()]).toEqual([10, 1]);
  },
);

scenario("the beat does not drift, and a stall causes no burst", BOARDS, (device) => {
  playing(device);
  device.run(240 * 200 + 1);
  expect(device.state().tick).toBe(201);
  device.stall(2000);
  device.run(200);
  expect(device.state().tick).toBe(201);
  device.run(2400);
  expect(device.state().tick).toBe(211);
});

scenario("game over says why, ignores input briefly, and offers another game", BOARDS, (device) => {
  device.start("classic");
  device.turn("up");
  expect(device.ticks(99)).toMatchObject({
    screen: "over",
    outcome: "wall",
    tick: 7,
    snakes: [{ alive: false }],
  });
  device.menu("select");
  device.pauseButton();
  expect(device.state().screen).toBe("over");
  device.run(700);
  expect(device.timers()).toBe(0);
  device.menu("select");
  expect(device.state()).toMatchObject({ screen: "ready", tick: 0, outcome: null });
});

scenario("pausing between rounds leads on to the next", BOARDS, (device) => {
  device.start("maze");
  device.turn("up");
  expect(device.ticks(4).snakes[0].alive).toBe(false);
  device.pauseButton();
  device.pauseButton();
  expect([device.state().screen, device.progress().lives]).toEqual(["ready", 2]);
});

scenario("a record is set by a game at its own length only", BOARDS, (device) => {
  expect(
    playThrough(device, botGame(device.target.id, "classic", 60, { length: 9 }, true)),
  ).toMatchObject({ screen: "over", best: 0 });
  const { score, best } = playThrough(
    device,
    botGame(device.target.id, "classic", 60, { length: 0 }, false),
  );
  expect([score > 0, best]).toEqual([true, 0]);
  const end = device.ticks(99);
  expect(end).toMatchObject({ screen: "over", best: end.score });
});

scenario(
  "the watch stays lit in play, pauses when locked, and gets its timeout back",
  WATCHES,
  (device) => {
    const timeout = () => device.ask("Bangle.getOptions().lockTimeout");
    device.ask("Bangle.setLCDTimeout(7)");
    device.ask('eval(require("Storage").read("adder.app.js"))');
    playing(device);
    expect(timeout()).toBe(0);
    device.ask("Bangle.setLocked(true)");
    device.run(100);
    expect([device.state().screen, timeout()]).toEqual(["paused", 7000]);
  },
);

scenario("Exit leaves nothing of the game", WATCHES, (device) => {
  device.choose("exit");
  device.run(1000);
  expect(device.ask("typeof adder")).toBe("undefined");
});

scenario(
  "no timer runs on a menu, the ready screen, a pause or a finished game",
  BOARDS,
  (device) => {
    const idle = new Set();
    tourScreens(device, (name) => {
      const { screen } = device.state();
      if (screen === "playing") return;
      // A finished game has its moment first.
      device.run(MOMENT_MS);
      expect(device.timers(), name).toBe(0);
      idle.add(screen);
    });
    expect(idle).toEqual(new Set(["menu", "ready", "paused", "over"]));
  },
);

scenario("a launcher's widgets and globals do not disturb the game", WATCHES, (device) => {
  playing(device);
  const alone = device.pixels();
  device.leave();
  device.ask(
    `(function(){
    global.WIDGETS={clock:{area:"tl",draw:function(){g.setColor(31);g.fillRect(0,0,99,23)}}};
    Bangle.drawWidgets=function(){WIDGETS.clock.draw()};
    setInterval(function(){WIDGETS.clock.draw();Bangle.drawWidgets()},100);
    "abcdefghijklmnopqrstuvwxyz".split("").forEach(function(n){if(n!="g")global[n]=1})
  })()`.replaceAll("\n", ""),
  );
  device.ask('eval(require("Storage").read("adder.app.js"))');
  playing(device);
  device.run(200);
  expect(differing(alone, device.pixels())).toBe(0);
  expect(device.ask("[a,e,n,r]")).toEqual([1, 1, 1, 1]);
});
