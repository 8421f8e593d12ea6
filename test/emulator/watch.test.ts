// Living with the rest of a watch: its launcher, its widgets and its flash.
import { expect } from "vitest";
import { botGame } from "../support/bots";
import { builtFiles, HANDHELDS, WATCHES } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { playThrough } from "../support/replays";
import { differing, emulatorTest } from "../support/scenario";
import { openVirtual } from "../support/virtual";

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

emulatorTest.each(HANDHELDS)(
  "%s: a power cut at any flash write leaves the old save or the new",
  async (board) => {
    const device = await EmulatedDevice.open(board);
    const images = [];
    device.start("wrap");
    device.turn("right");
    for (let save = 1; save <= 3; save++) {
      device.ticks();
      // The third is the first to replace a slot.
      if (save === 3) device.core.onFlashWrite = () => images.push(device.core.flash.slice());
      device.ask("adder.pause()");
      device.menu("select");
    }
    const ticks = [];
    for (const image of images) {
      const after = await EmulatedDevice.boot(board, image);
      after.launch();
      ticks.push(after.state().tick);
      expect(after.errors()).toEqual([]);
    }
    expect([new Set(ticks), ticks.at(-1)]).toEqual([new Set([2, 3]), 3]);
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
