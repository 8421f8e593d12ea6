// A full touch screen: each contact counts once, whichever of its parts fall inside a tick.
import { expect } from "vitest";
import { STEPS } from "../support/device";
import { adjust } from "../support/rows";
import { scenario } from "../support/scenario";

const WATCH = ["banglejs2"];
const BOTH = [...WATCH, "banglejs3"];
const WAYS = Object.keys(STEPS);

/** A contact has three parts: landing, moving and lifting. These say which are seen only together. */
const TIMINGS = [
  [[0], [1], [2]],
  [[0, 1, 2]],
  [[0], [1, 2]],
  [[0, 1, 2]],
  [[0, 1], [2]],
  [[0, 1, 2]],
];

function contact(device, from, to, timing) {
  const parts = [
    () => device.finger(...from, true),
    () => device.finger(...to, true),
    () => device.finger(...to, false),
  ];
  for (const batch of timing) {
    if (batch.length > 1) device.whileBusy(() => batch.forEach((part) => parts[part]()));
    else parts[batch[0]]();
    device.run(30);
  }
}

const stroke = (device, way, timing, length = device.target.slowGestures ? 85 : 60) =>
  contact(
    device,
    [88, 88],
    STEPS[way].map((step) => 88 + step * length),
    timing,
  );

/** At speed 0 each input plays one tick, so the ticks count them. */
function stepByStep(device, scheme) {
  adjust(device, { controls: scheme });
  device.start("wrap", { speed: 0 });
  device.turn("up");
  device.run(100);
}

function expectEachOnce(device, give) {
  let count = 0;
  for (const withLift of [false, true]) {
    device.gestureWithLift = withLift;
    for (const timing of TIMINGS) {
      const way = WAYS[++count % 4];
      give(way, timing);
      const { tick, snakes } = device.state();
      expect([tick, snakes[0].direction], JSON.stringify({ withLift, timing })).toEqual([
        count + 1,
        way,
      ]);
    }
  }
}

scenario("each flick steers once", BOTH, (device) => {
  stepByStep(device, 0);
  expectEachOnce(device, (way, timing) => stroke(device, way, timing));
});

scenario("under Turn, each tap turns once", BOTH, (device) => {
  stepByStep(device, 1);
  expectEachOnce(device, (_way, timing) => contact(device, [160, 88], [160, 88], timing));
});

scenario("under Tap zones, each tap steers once", BOTH, (device) => {
  stepByStep(device, 2);
  expectEachOnce(device, (way, timing) => {
    const at = STEPS[way].map((step) => device.target.display.width / 2 + step * 70);
    contact(device, at, at, timing);
  });
});

scenario(
  "two taps count, though the first ends and the second begins in one tick",
  WATCH,
  (device) => {
    stepByStep(device, 1);
    device.finger(160, 88, true);
    device.whileBusy(() => (device.finger(160, 88, false), device.finger(162, 90, true)));
    device.run(30);
    device.finger(162, 90, false);
    expect(device.state()).toMatchObject({ tick: 3, snakes: [{ direction: "down" }] });
  },
);

scenario("a tap inside a tick picks a row, and does not also steer", WATCH, (device) => {
  adjust(device, { controls: 1 });
  device.begin("classic");
  device.launch();
  device.choose("more games");
  device.whileBusy(() => device.tap(160, 50));
  device.run(100);
  expect(device.state()).toMatchObject({ screen: "ready", mode: "classic" });
});

scenario("a flick counts after a stroke of which the chip made no gesture", WATCH, (device) => {
  stepByStep(device, 0);
  for (const [x, b] of [
    [88, 1],
    [120, 1],
    [120, 0],
  ])
    device.ask(`Bangle.emit("drag",{x:${x},y:88,b:${b}})`);
  device.run(100);
  stroke(device, "down", [[0, 1, 2]]);
  expect(device.state()).toMatchObject({ tick: 3, snakes: [{ direction: "down" }] });
});

scenario(
  "the first swipe of a game does not reset the touch chip under the finger",
  WATCH,
  (device) => {
    device.start("classic");
    device.ask("(global.unlocks=0,Bangle.setLocked=function(){unlocks++},0)");
    device.swipe("down");
    const unlocks = device.ask("unlocks");
    device.ask("delete Bangle.setLocked");
    device.ticks();
    device.swipe("right");
    expect([unlocks, device.ticks().snakes[0].direction]).toEqual([0, "right"]);
  },
);
