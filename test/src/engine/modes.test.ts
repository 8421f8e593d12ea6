import { describe, expect, test } from "vitest";
import { readCampaign } from "../../../firmware/disk/level-files";
import { arena, positionOf } from "../../../src/engine/arena";
import { game, Outcome } from "../../../src/engine/game";
import { stepGame } from "../../../src/engine/lifecycle";
import { attempt } from "../../../src/engine/campaign";
import { retroState } from "../../../src/engine/modes/retro";
import { startRound } from "../../../src/engine/round";
import { turn } from "../../../src/engine/steering";
import { Tile } from "../../../src/engine/tile";
import { moves, picture, stage } from "../../support/boards";
import { begin, playOn, seek } from "../../support/bots";

function playUntil(done) {
  while (!done() && !game.outcome) playOn(game.tick + 1);
}

const circle = (snake) => (snake.heading + 1) & 3;

test.each([
  ["classic", 20, 20, 1],
  ["retro", 19, 11, 6],
  ["wrap", 22, 20, 10],
  ["maze", 20, 14, 1],
  ["timed", 20, 20, 1],
])("%s is %i x %i, and a food pays %i", (mode, width, height, points) => {
  begin(mode);
  playUntil(() => game.score);
  expect([arena.width, arena.height, game.score, game.player.length]).toEqual([
    width,
    height,
    points,
    4,
  ]);
});

describe("Classic", () => {
  test("starts three long and coiled on (5, 5), and its first turn may point any way", () => {
    begin("classic");
    expect([positionOf(game.player.head), game.player.tail, game.player.length]).toEqual([
      [5, 5],
      game.player.head,
      3,
    ]);
    moves("l.");
    expect(positionOf(game.player.head)).toEqual([4, 5]);
  });

  test.each([
    [240, 238],
    [62, 60],
    [60, 60],
    [0, 0],
  ])("a food takes a tick of %i ms to %i", (before, after) => {
    stage("classic", ">AF..");
    game.period = before;
    moves(".");
    expect(game.period).toBe(after);
  });
});

describe("Retro", () => {
  test.each([
    [0, 1],
    [1, 1],
    [9, 9],
  ])("at speed %i a food pays %i, and the speed holds", (speed, points) => {
    stage("retro", ">AF..", { speed });
    const { period } = game;
    moves(".");
    expect([game.score, game.period]).toEqual([points, period]);
  });

  test("a bonus comes with every fifth food", () => {
    begin("retro");
    const arrivals = [];
    for (let length = 4; length <= 13; length++) {
      playUntil(() => game.player.length === length);
      if (game.bonus && retroState.bonusTicks === 20) arrivals.push(length - 3);
    }
    expect(arrivals).toEqual([5, 10]);
  });

  test.each([
    [">A*...", ".", 120],
    [">A..*.", "...", 108],
  ])("%s: the sooner it is caught, the more it pays", (arena, script, points) => {
    stage("retro", arena);
    retroState.bonusTicks = 20;
    moves(script);
    expect([game.score, game.bonus, game.player.length]).toEqual([points, 0, 2]);
  });

  test("it goes after 20 ticks, counting down", () => {
    stage("retro", ">A. ..*", { wraps: true });
    retroState.bonusTicks = 20;
    moves(".".repeat(19));
    expect([game.mode.status(), picture()]).toEqual(["Bonus 1", ".>A ..*"]);
    moves(".");
    expect(picture()).toBe("A.> ...");
  });

  test("the food takes the last free cell from it", () => {
    stage("retro", ">AF*");
    retroState.bonusTicks = 9;
    moves("..");
    expect(game.outcome).toBe(Outcome.Won);
  });

  test("a swallowed food is a bulge until the tail arrives", () => {
    stage("retro", ">>AF..... #########");
    const eaten = game.food;
    const bulging = [];
    for (let tick = 0; tick < 4; tick++) {
      moves(".");
      // The next food would lie in its path.
      if (game.food) arena.cells[game.food] = Tile.Floor;
      game.food = 0;
      bulging.push(arena.cells[eaten] >= Tile.Bulge);
    }
    expect(bulging).toEqual([false, true, true, false]);
  });
});

describe("Timed", () => {
  test.each([
    [1, 60],
    [6, 250],
    [7, 334],
    [9, 600],
    [0, 250],
  ])("at speed %i it ends after %i ticks", (speed, ticks) => {
    begin("timed", { speed });
    playOn(1000, circle);
    expect([game.tick, game.outcome, game.mode.status()]).toEqual([ticks, Outcome.Time, "Time 0"]);
  });

  test("it has news exactly when the clock's second changes", () => {
    begin("timed", { speed: 7 });
    while (!game.over) {
      const before = game.mode.status();
      game.news = 0;
      playOn(game.tick + 1, circle);
      expect(!!game.news).toBe(game.mode.status() !== before);
    }
  });
});

describe("Maze", () => {
  const campaign = readCampaign();

  test("has twelve levels whose goals never fall, with wrapping gaps and portals among them", () => {
    const goals = campaign.map((level) => level.goal);
    expect(goals).toHaveLength(12);
    expect(goals).toEqual([...goals].sort((a, b) => a - b));
    expect(
      campaign.some((level) => level.wrap) &&
        campaign.some((level) => level.rows.join().includes("1")),
    ).toBe(true);
  });

  test.each(campaign.map((level, i) => [i + 1, level.name, level.goal]))(
    "a bot finishes level %i, %s, without a crash",
    (level, _name, goal) => {
      begin("maze", { level });
      playUntil(() => game.tick > 3000);
      expect([game.outcome, game.score, game.over]).toEqual([Outcome.Won, goal, level === 12]);
    },
  );

  test("clearing a level leads to the next, with its own goal", () => {
    begin("maze");
    playUntil(() => false);
    startRound();
    expect([game.stage, attempt.foodsToGoal, game.lives, game.player.length]).toEqual([2, 6, 3, 3]);
  });

  test("three crashes end it, and foods eaten still count after one", () => {
    begin("maze");
    playUntil(() => game.score === 2);
    const rounds = [];
    while (!game.over) {
      if (game.outcome) startRound();
      turn(game.player, game.waiting ? 0 : seek(game.player));
      while (!game.outcome) stepGame();
      rounds.push([game.lives, attempt.foodsToGoal + game.score]);
    }
    expect(rounds).toEqual([
      [2, 5],
      [1, 5],
      [0, 5],
    ]);
  });
});
