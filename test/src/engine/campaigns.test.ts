// The levels of Maze and Quest: where food lies, how hard they are, and Quest's lives.
import { expect, test } from "vitest";
import { readCampaign } from "../../../firmware/disk/level-files";
import { blindSpots } from "../../../firmware/formats/level/blind";
import { packLevels } from "../../../firmware/formats/level/pack";
import { parseLevel } from "../../../firmware/formats/level/parse";
import { recordReplay } from "../../../firmware/formats/replay/record";
import { runReplay } from "../../../firmware/formats/replay/run";
import { positionOf } from "../../../src/engine/arena";
import { game, Outcome } from "../../../src/engine/game";
import { begin, playLevel, playOn } from "../../support/bots";
import { human } from "../../support/human";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed + 1);

/** The map again, with a ! on each blind cell. */
function marked(map, keys = "") {
  const level = parseLevel(`${keys}\n${map.replaceAll("!", ".").replaceAll(" ", "\n")}`);
  const grid = level.rows.map((row) => [...row]);
  for (const { x, y } of blindSpots(level)) if (grid[y][x] === ".") grid[y][x] = "!";
  return grid.map((row) => row.join("")).join(" ");
}

test.each([
  ["a blind corridor", ".>........ ....###... ....!!#... ....###... ..........", ""],
  ["a corridor with two ends", ".>........ ....###... .......... ....###... ..........", ""],
  ["one that wraps", ">...#.#. ....#.#. ........ ....#.#.", "wrap: yes\ngoal: 1\nlength: 1"],
  ["one that ends at the edge", ">...#!# ....#!# ....!!! ....###", ""],
  ["one that ends in a portal", ">.....### ..1.....1 ......### ......###", ""],
  ["a room too small to turn in", ">.....###!! ......!!!!! ......##### ......#####", "goal: 10"],
  [
    "the same room, for a short snake",
    ">.....###.. ........... ......##### ......#####",
    "goal: 1\nlength: 1",
  ],
  ["nowhere safe, where food must go somewhere", ">....", ""],
])("blind cells: %s", (_name, map, keys) => {
  expect(marked(map, keys)).toBe(map);
});

test("of the built-in levels, only Maze's last has blind cells", () => {
  const counts = [...readCampaign(), ...readCampaign("quest")].map(
    (level) => blindSpots(level).length,
  );
  expect(counts).toEqual(new Array(24).fill(0).with(11, 4));
});

test("no first food of level 12 is on a blind cell, and every other is where it was", () => {
  const blind = blindSpots(readCampaign()[11]).map(({ x, y }) => `${x},${y}`);
  const firstFoods = (foodAnywhere) => {
    const file = packLevels(readCampaign(), [], foodAnywhere);
    return seeds(500).map(
      (seed) => (begin("maze", { level: 12, seed }, file), String(positionOf(game.food))),
    );
  };
  const [before, now] = [true, false].map(firstFoods);
  expect(now.filter((food) => blind.includes(food))).toEqual([]);
  const moved = before.filter((food, index) => food !== now[index]);
  expect([moved.length > 5, moved]).toEqual([true, before.filter((food) => blind.includes(food))]);
});

test("a replay says whether its food may lie on a blind cell", () => {
  const firstFood = (anywhere, seed) => {
    begin("maze", { level: 12, seed }, packLevels(readCampaign(), [], anywhere));
    return game.food;
  };
  const seed = seeds(500).find((each) => firstFood(true, each) !== firstFood(false, each));
  const replay = (firstFood(true, seed), recordReplay("pixljs"));
  for (const foodAnywhere of [true, false]) {
    const wanted = firstFood(foodAnywhere, seed);
    runReplay({ ...replay, arena: { ...replay.arena, foodAnywhere } });
    expect(game.food).toBe(wanted);
  }
});

test("for a player who needs time to react, each level of Quest is harder than the one three before", () => {
  const crashes = readCampaign("quest").map((_, index) =>
    seeds(100).reduce(
      (sum, seed) => sum + playLevel("quest", index + 1, { seed, speed: 7 }, human(seed)).crashes,
      0,
    ),
  );
  expect(
    crashes.slice(3).filter((count, index) => count <= crashes[index]),
    crashes.join(),
  ).toEqual([]);
});

test("with large cells, such a player feels Classic speed up within half a minute", () => {
  for (const seed of seeds(5)) {
    const steer = human(seed);
    begin("classic", { seed, bigColumns: 14, bigRows: 13 });
    for (let passed = 0; passed < 30_000 && !game.over; passed += game.period)
      playOn(game.tick + 1, steer);
    expect(240 / game.period).toBeGreaterThan(1.2);
  }
});

test("in Quest, a level that is cleared with no crash wins a life back, up to three", () => {
  const clear = (stage) => {
    while (game.stage < stage || game.outcome !== Outcome.Won) playOn(game.tick + 1);
    return game.lives;
  };
  begin("quest");
  while (!game.outcome) playOn(game.tick + 1, () => 0);
  expect([game.lives, clear(1), clear(2), clear(3)]).toEqual([2, 2, 3, 3]);
});
