// What the rest of a watch may do while the game is open.
import { expect } from "vitest";
import { targetOf, WATCHES } from "../support/built";
import { cover } from "../support/monkey";
import { differing, scenario } from "../support/scenario";

const COVERED = WATCHES.filter((board) => !targetOf(board).lacksOverlays);

scenario(
  "a notification pauses the game, takes its own tap, and leaves the screen whole",
  COVERED,
  (device) => {
    const begin = () => (device.start("classic"), device.turn("right"), device.ticks(2));
    begin();
    device.ask("adder.pause()");
    const paused = device.pixels();
    begin();
    cover(device, true);
    for (let y = 20; y < 170; y += 20) device.tap(88, y);
    device.run(5000);
    expect(device.state()).toMatchObject({ screen: "paused", tick: 2 });
    cover(device, false);
    expect(differing(paused, device.pixels())).toBe(0);
    device.menu("select");
    expect(device.ticks().tick).toBe(3);
  },
);

scenario("the menu and the ready screen are whole again too", COVERED, (device) => {
  for (const go of [() => device.menu("down"), () => device.menu("select")]) {
    go();
    const before = device.pixels();
    for (const showing of [true, false]) cover(device, showing);
    expect(differing(before, device.pixels())).toBe(0);
  }
});

scenario("under a cover that stays, the button brings the game back", COVERED, (device) => {
  device.start("classic");
  device.turn("right");
  cover(device, true);
  device.menu("select");
  device.ticks();
  cover(device, true);
  device.steer("down");
  expect(device.ticks()).toMatchObject({ screen: "playing", snakes: [{ direction: "down" }] });
  cover(device, false);
});

scenario("quiet mode that comes on in mid-game silences the next cue", WATCHES, (device) => {
  const setQuiet = (quiet) =>
    device.ask(
      `require("Storage").write("setting.json",JSON.stringify(Object.assign(require("Storage").readJSON("setting.json",1)||{},{quiet:${quiet}})))`,
    );
  device.ask("(global.cues=0,Bangle.beep=Bangle.buzz=function(){cues++},0)");
  const cuesOfACrash = (quiet) => {
    device.start("classic");
    device.turn("up");
    setQuiet(quiet);
    device.ticks(20);
    return device.ask("[cues,cues=0][0]");
  };
  expect([cuesOfACrash(1), cuesOfACrash(0)]).toEqual([0, 2]);
  device.ask("(delete Bangle.beep,delete Bangle.buzz)");
});
