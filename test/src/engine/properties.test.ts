import fc from "fast-check";
import { expect, test } from "vitest";
import { packLevels } from "../../../firmware/formats/level/pack";
import { parseLevel } from "../../../firmware/formats/level/parse";
import { MODE_NAMES } from "../../../firmware/formats/names";
import { recordReplay } from "../../../firmware/formats/replay/record";
import { currentResult, runReplay } from "../../../firmware/formats/replay/run";
import { restore, snapshot } from "../../../src/engine/snapshot";
import { arena, positionOf } from "../../../src/engine/arena";
import { placeFood } from "../../../src/engine/scatter";
import { game } from "../../../src/engine/game";
import { Log } from "../../../src/engine/log";
import { loadRule, stepGame } from "../../../src/engine/lifecycle";
import { startRound } from "../../../src/engine/round";
import { turn } from "../../../src/engine/steering";
import { Tile } from "../../../src/engine/tile";
import { stage } from "../../support/boards";
import { begin, playOn, seek } from "../../support/bots";

const games = fc.record({
  mode: fc.constantFrom(...MODE_NAMES.filter((name) => name !== "puzzle")),
  seed: fc.nat(),
  level: fc.integer({ min: 1, max: 6 }),
  length: fc.constantFrom(0, 1, 2, 30),
  grace: fc.nat(1),
  rival: fc.nat(3),
  // Mostly the bot's choice, so that games last; now and then any press by either player.
  presses: fc.array(fc.nat(60), { minLength: 120, maxLength: 120 }),
});

const check = (property) => fc.assert(fc.property(games, property), { seed: 1, numRuns: 70 });

function play(presses, tick = stepGame) {
  for (const press of presses) {
    if (game.over) return;
    if (game.outcome) startRound();
    turn(game.snakes[0], seek(game.snakes[0]));
    if (press < 8) turn(game.snakes[(press >> 2) % game.snakes.length], press & 3);
    tick();
  }
}

test("a tick gives every cell that it changes, and the snakes stay whole", () => {
  check(({ mode, presses, ...choices }) => {
    begin(mode, choices);
    play(presses, () => {
      const shown = arena.cells.slice();
      stepGame();
      arena.changes.forEach((tile, cell) => (shown[cell] = tile));
      expect(shown.join()).toBe(arena.cells.join());
      const onBoard = game.snakes.reduce((sum, snake) => sum + snake.length - snake.growth, 0);
      expect(arena.cells.filter((tile) => tile >= Tile.Crash).length).toBe(onBoard);
      if (mode !== "hunt")
        expect([arena.cells.indexOf(Tile.Food), arena.cells.lastIndexOf(Tile.Food)]).toEqual([
          game.food,
          game.food,
        ]);
    });
  });
});

test("a game that is saved and restored goes on exactly as it would have", () => {
  check(({ mode, presses, ...choices }) => {
    begin(mode, choices);
    play(presses.slice(0, 60));
    const [halfway, { setup, levels }] = [snapshot(), game];
    play(presses.slice(60));
    const end = snapshot();
    begin("classic");
    restore(halfway, setup.mode, levels);
    loadRule();
    play(presses.slice(60));
    expect(snapshot().join()).toBe(end.join());
  });
});

test("any game replays to the same arena and result", () => {
  check(({ mode, presses, ...choices }) => {
    begin(mode, choices);
    play(presses);
    const [cells, result] = [arena.cells.join(), currentResult()];
    expect(runReplay(recordReplay("banglejs2"))).toEqual(result);
    expect(arena.cells.join()).toBe(cells);
  });
});

test("a game that outgrows its log goes on, and its replay is its start", () => {
  begin("wrap");
  playOn(13_000, () => (game.tick % 2 ? 1 : 2));
  const replay = recordReplay("banglejs2");
  expect([game.tick, replay.result, replay.ticks]).toEqual([13_000, null, Log.Most - 1]);
  expect(runReplay(replay).ticks).toBe(Log.Most - 1);
});

test.each([
  ["a nearly full arena", "#.###. ##>A## .####."],
  ["an open one", "...... ..>A.. ......"],
])("food favours no free cell of %s", (_name, picture) => {
  stage("classic", picture);
  const counts = new Map();
  for (let i = 0; i < 16_000; i++) {
    placeFood();
    counts.set(game.food, (counts.get(game.food) ?? 0) + 1);
    arena.cells[game.food] = Tile.Floor;
  }
  const free = picture.split(".").length - 1;
  expect(counts.size).toBe(free);
  for (const count of counts.values())
    expect(Math.abs(count / (16_000 / free) - 1)).toBeLessThan(0.1);
});

test("food never lands where the snake cannot reach", () => {
  const levels = packLevels([parseLevel(">..#...\n...#...")]);
  for (let seed = 0; seed < 100; seed++) {
    begin("maze", { seed }, levels);
    expect(positionOf(game.food)[0]).toBeLessThan(3);
  }
});
