// Living with the rest of a watch: its launcher, its widgets and its flash.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { botGame } from "../support/bots";
import { builtFiles, HANDHELDS, WATCHES } from "../support/built";
import { setDay } from "../support/daily";
import { EmulatedDevice } from "../support/emulator";
import { EMULATOR } from "../support/emulator-folder";
import { playThrough } from "../support/replays";
import { differing, emulatorTest } from "../support/scenario";
import { openVirtual } from "../support/virtual";

/** The pause shows the time, so both boards are given the same. */
const DAY = 20_800;

emulatorTest.each(WATCHES)(
  "%s: fast-loaded over the default widgets, it plays untouched and leaves nothing",
  async (board) => {
    const device = await EmulatedDevice.open(board);
    // The mode that takes the most RAM, since the widgets have their share of it.
    const replay = botGame(board, "duel", 300, { rival: 3 });
    device.command("load()");
    device.run(2000);
    // What a fast-loading launcher leaves behind.
    device.command(
      "Bangle.setUI();clearInterval();Bangle.loadWidgets();Bangle.drawWidgets();const a=1,adderTest=1",
    );
    device.command('Bangle.setUI({mode:"custom",remove:function(){}});Bangle.load("adder.app.js")');
    device.run(500);
    expect(device.ask("[adderTest,Object.keys(WIDGETS).length>1]")).toEqual([1, true]);
    const virtual = openVirtual(board);
    for (const one of [device, virtual]) playThrough(one, replay);
    device.command(
      'Bangle.emit("charging",true);Bangle.drawWidgets();for(var w in WIDGETS)WIDGETS[w].draw(WIDGETS[w])',
    );
    device.run(10);
    expect(differing(device.pixels(), virtual.pixels())).toBe(0);

    device.command("Bangle.showClock()");
    device.run(2000);
    expect(device.ask("[typeof adder,Bangle.getOptions().lockTimeout]")).toEqual([
      "undefined",
      10_000,
    ]);
    expect(device.errors()).toEqual([]);
  },
);

emulatorTest(
  "it plays on through a compaction that moves its files, and when Storage is full",
  async () => {
    const device = await EmulatedDevice.fresh("pixljs");
    device.write("junk", new Uint8Array(9000));
    for (const [name, bytes] of Object.entries(builtFiles("pixljs"))) device.write(name, bytes);
    device.launch();
    const virtual = openVirtual("pixljs");
    const both = (action) => [device, virtual].forEach(action);
    both((one) => (one.start("maze"), one.turn("right"), one.ticks(3)));
    device.command('require("Storage").erase("junk");require("Storage").compact()');
    both((one) => (one.ticks(3), one.pauseButton(), one.pauseButton(), one.ticks(2)));
    expect(differing(device.pixels(), virtual.pixels())).toBe(0);

    device.command(
      'require("Storage").compact();require("Storage").write("junk","x",0,require("Storage").getFree()-100)',
    );
    virtual.board.storage.capacity = 0;
    both((one) => one.pauseButton());
    expect(differing(device.pixels(), virtual.pixels())).toBe(0);
    both((one) => (one.pauseButton(), one.ticks(2)));
    expect([device.state(), device.errors()]).toEqual([virtual.state(), []]);
  },
);

emulatorTest.each(["banglejs2", "banglejs3"])(
  "%s: a save that must first compact Storage is kept, with no complaint",
  async (board) => {
    const device = await EmulatedDevice.open(board);
    const virtual = openVirtual(board);
    const both = (action) => [device, virtual].forEach(action);
    both((one) => (setDay(one, DAY), one.start("classic"), one.turn("right"), one.ticks(3)));
    device.command(
      'var s=require("Storage");s.compact();s.write("junk","x",0,s.getFree()-200);s.erase("junk")',
    );
    both((one) => (one.ask("adder.pause()"), one.run(500)));
    expect(device.ask<number>("s.getStats().trashBytes")).toBeLessThan(10_000);
    expect(differing(device.pixels(), virtual.pixels())).toBe(0);
    device.launch();
    expect([device.state().tick, device.errors()]).toEqual([3, []]);
  },
);

const APPS = process.env.BANGLE_APPS;

/** This notification can be hidden only from inside an event. */
const TAP = "tap";

test.skipIf(!EMULATOR || !APPS).each([
  [
    "banglejs1",
    "notify/notify_bjs1.js",
    'show({title:"Hi",body:"One two three four five six seven eight nine ten"})',
    "hide()",
  ],
  ["banglejs2", "notify/notify_bjs2.js", 'show({title:"Hi",size:60,body:"One two"})', TAP],
  [
    "banglejs2",
    "messagesoverlay/lib.js",
    'message("text",{t:"add",id:1,title:"Hi",body:"One"})',
    'message("text",{t:"remove",id:1})',
  ],
])(
  "%s: the store's %s pauses the game, which then goes on whole",
  async (board, module, show, hide) => {
    const device = await EmulatedDevice.open(board, {
      cover: readFileSync(join(APPS, "apps", module)),
      "messagesoverlay.json": readFileSync(join(APPS, "apps/messagesoverlay/default.json")),
    });
    const virtual = openVirtual(board);
    const both = (action) => [device, virtual].forEach(action);
    device.write(
      "messageicons",
      Buffer.from(
        "exports.getImage=function(){return ' \\1\\1\\0'};exports.getColor=function(){return 0}",
      ),
    );
    both((one) => (setDay(one, DAY), one.start("classic"), one.turn("right"), one.ticks(2)));
    virtual.ask("adder.pause()");
    for (const call of [show, hide]) {
      if (call === TAP) [true, false].forEach((down) => device.finger(80, 20, down));
      else device.command(`require("cover").${call}`);
      device.run(3000);
      expect(device.state()).toMatchObject({ screen: "paused", tick: 2 });
    }
    expect(differing(device.pixels(), virtual.pixels())).toBe(0);
    both((one) => (one.menu("select"), one.ticks(), one.steer("down"), one.ticks()));
    expect([device.state(), device.errors()]).toEqual([virtual.state(), []]);
  },
);

// V8 reads a whole program before it runs any, so only the real interpreter can show this.
emulatorTest.each(HANDHELDS)(
  "%s: a program that is itself half-written asks to be flashed again",
  async (board) => {
    const program = builtFiles(board)["adder.app.js"];
    const [cut, lacking] = [program.slice().fill(255, program.length >> 1), program];
    const device = await EmulatedDevice.open(board, { "adder.app.js": cut });
    const shown = device.pixels();
    device.leave();
    device.write("adder.app.js", lacking);
    device.command('require("Storage").erase("adder.art")');
    device.launch();
    expect([new Set(shown).size, differing(shown, device.pixels())]).toEqual([
      board === "banglejs3" ? 3 : 2,
      0,
    ]);
  },
);
