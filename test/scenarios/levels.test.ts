// A flash may remove or reorder the player's levels under a saved game.
import { expect } from "vitest";
import { readCampaign } from "../../firmware/disk/level-files";
import { packLevels } from "../../firmware/formats/level/pack";
import { parseLevel } from "../../firmware/formats/level/parse";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { botGame } from "../support/bots";
import { BOARDS } from "../support/built";
import { cue } from "../support/replays";
import { differing, scenario } from "../support/scenario";

/** They differ only in where their snakes start. */
const [HIGH, LOW] = [">.....<\n.......\n.......", ".......\n.......\n>.....<"].map((map) =>
  parseLevel(map),
);
/** No level of this campaign takes two snakes. */
const CAMPAIGN = [parseLevel(">....")];
const holding = (...own) => ({ [LEVELS_NAME]: packLevels(CAMPAIGN, own) });

function reflash(device, ...own) {
  device.leave();
  device.write(LEVELS_NAME, holding(...own)[LEVELS_NAME]);
  device.launch();
}

scenario(
  "a saved game goes on in the same level, wherever that now is",
  BOARDS,
  (device) => {
    device.start("maze", { level: 3, grace: 0 });
    device.turn("left");
    reflash(device, LOW, HIGH);
    device.menu("select");
    device.run(3500);
    expect(device.progress()).toMatchObject({ level: 2, lives: 2 });
    expect(device.state()).toMatchObject({ screen: "ready", snakes: [{ head: [0, 2] }] });
  },
  holding(HIGH, LOW),
);

scenario(
  "if its level is gone it says so, and it is there again with the level",
  BOARDS,
  (device) => {
    const plainMenu = device.pixels();
    device.start("maze", { level: 3 });
    device.turn("right");
    device.ticks(2);
    reflash(device, HIGH, HIGH);
    expect(device.state()).toMatchObject({ mode: "classic", tick: 0 });
    expect(differing(plainMenu, device.pixels())).toBeGreaterThan(0);
    reflash(device, LOW);
    expect([device.state().tick, device.progress().level]).toEqual([2, 2]);
  },
  holding(HIGH, LOW),
);

scenario(
  "Duel's chosen arena is followed, or given up for the open one",
  BOARDS,
  (device) => {
    const duel = () => (device.choose("duel", 0), device.state());
    device.choose("duel", "arena", 2);
    reflash(device, LOW, HIGH);
    expect(duel().snakes[0].head).toEqual([0, 2]);
    reflash(device, HIGH);
    expect([duel().width, device.progress().level]).toEqual([
      device.target.display.colours === "text" ? 20 : device.target.display.bigColumns,
      0,
    ]);
  },
  holding(HIGH, LOW),
);

scenario(
  "a level that is cleared unlocks the next, even if the game is left at once",
  BOARDS,
  (device) => {
    const replay = botGame(device.target.id, "maze", 400);
    const player = cue(device, { ...replay, arena: { ...replay.arena, levels: [] } });
    while (device.state().score < readCampaign()[0].goal) player.step();
    device.start("classic");
    device.launch();
    device.choose("maze");
    expect(device.page().rows).toContain(readCampaign()[1].name);
  },
);
