import { expect, test } from "vitest";
import { arena, cellAt, positionOf } from "../../../src/engine/arena";
import { game, Outcome } from "../../../src/engine/game";
import { huntState } from "../../../src/engine/modes/hunt";
import { startRound } from "../../../src/engine/round";
import { Tile } from "../../../src/engine/tile";
import { Way } from "../../../src/engine/way";
import { moves } from "../../support/boards";
import { begin } from "../../support/bots";

/** The snake starts on junction (3, 2), which is cell (9, 6). Enemies are [x, y, way]. */
function hunt(enemies, choices = {}) {
  begin("hunt", { grace: 0, ...choices });
  place(enemies);
}

function place(enemies) {
  for (const enemy of huntState.enemies) arena.cells[enemy >> 2] = Tile.Floor;
  huntState.enemies = enemies.map(([x, y, way]) => cellAt(x, y) * 4 + way);
}

const FAR = [1, 12, Way.Right];
const head = () => positionOf(game.player.head);

test("enemies start on the given junctions of a 7 x 5 lattice", () => {
  begin("hunt", { level: 8 });
  const junctions = huntState.enemies.map((enemy) =>
    positionOf(enemy >> 2)
      .map((cell) => cell / 3)
      .join(),
  );
  expect(junctions).toEqual(["1,1", "5,3", "1,3", "5,1", "1,2", "5,2", "2,1", "4,3"]);
  expect([arena.width, arena.height]).toEqual([19, 13]);
});

test.each([
  { meeting: "head-on in one cell", enemy: [11, 6, Way.Left], script: "r.", destroyed: true },
  { meeting: "head-on by swapping cells", enemy: [10, 6, Way.Left], script: "r.", destroyed: true },
  { meeting: "the head from the side", before: "r..", enemy: [12, 5, Way.Down], script: "." },
  { meeting: "the body", before: "r.", enemy: [9, 5, Way.Down], script: "." },
  { meeting: "the coiled tail from behind", enemy: [8, 6, Way.Right], script: "r." },
  { meeting: "a waiting head", before: "u.......", enemy: [8, 0, Way.Right], script: "." },
])("an enemy meeting $meeting", ({ before = "", enemy, script, destroyed }) => {
  hunt([FAR]);
  moves(before);
  place([FAR, enemy]);
  moves(script);
  expect([
    game.score,
    game.player.length,
    huntState.enemies.length,
    game.lives,
    game.outcome,
  ]).toEqual(destroyed ? [10, 4, 1, 3, Outcome.None] : [0, 3, 2, 2, Outcome.Enemy]);
});

test("an enemy may take the cell that the tail leaves", () => {
  hunt([FAR]);
  moves("r..");
  place([FAR, [9, 5, Way.Down]]);
  moves(".");
  expect(game.outcome).toBe(Outcome.None);
});

test("an early press is held until the next junction", () => {
  hunt([FAR]);
  moves("r.u..");
  expect(head()).toEqual([12, 6]);
  moves(".");
  expect(head()).toEqual([12, 5]);
});

test("at the edge the snake waits, and then goes either way along it", () => {
  hunt([FAR]);
  moves("u........");
  expect([head(), game.outcome]).toEqual([[9, 0], Outcome.None]);
  moves("l.");
  expect(head()).toEqual([8, 0]);
});

test("biting itself costs a life, and the survivors stay", () => {
  hunt([FAR], { length: 20, level: 3 });
  moves("r...u...l...d...");
  expect([game.outcome, game.lives]).toEqual([Outcome.Self, 2]);
  startRound();
  expect([game.stage, huntState.enemies.length]).toEqual([3, 1]);
});

test.each([
  [1, 2],
  [7, 8],
  [8, 8],
])("clearing stage %i brings %i enemies, and the snake keeps its length", (level, count) => {
  hunt([[11, 6, Way.Left]], { level });
  moves("r.");
  expect([game.outcome, game.over]).toEqual([Outcome.Won, false]);
  startRound();
  expect([huntState.enemies.length, game.player.length]).toEqual([count, 4]);
});

test("enemies never stop, turn back or leave the lattice, and favour no way", () => {
  const turns = [0, 0, 0, 0];
  for (let seed = 0; seed < 300; seed++) {
    begin("hunt", { level: 8, seed });
    moves("u");
    while (game.tick < 60) {
      const before = [...huntState.enemies];
      moves(".");
      if (game.outcome || huntState.enemies.length < 8) break;
      huntState.enemies.forEach((enemy, i) => {
        const [x, y] = positionOf(before[i] >> 2);
        const turned = (enemy - before[i]) & 3;
        expect(enemy >> 2).toBe((before[i] >> 2) + arena.steps[enemy & 3]);
        expect(arena.cells[enemy >> 2]).toBe(Tile.Enemy);
        if (x % 3 || y % 3) expect(turned).toBe(0);
        else if (x % 18 && y % 12) turns[turned]++;
      });
    }
  }
  const [straight, right, back, left] = turns;
  expect(back).toBe(0);
  for (const count of [straight, right, left])
    expect(count / (straight + right + left)).toBeCloseTo(1 / 3, 1);
});
