import { expect, test } from "vitest";
import { game, Outcome, Rival } from "../../../src/engine/game";
import { duelState } from "../../../src/engine/modes/duel";
import { createRival } from "../../../src/engine/rival";
import { startRound } from "../../../src/engine/round";
import { moves, picture, sideBySide, stage } from "../../support/boards";
import { begin, playOn } from "../../support/bots";

const RULES = [
  { rule: "both move at once", moves: ".", boards: `>A....Bl .>A..Bl.`, wins: [0, 0] },
  { rule: "head-on at an odd gap is a draw", moves: ".", boards: `>A.Bl >X.Xl`, wins: [0, 0] },
  { rule: "head-on at an even gap is a draw", moves: "..", boards: `>A..Bl .>XXl.`, wins: [0, 0] },
  { rule: "head-on at the food is a draw", moves: ".", boards: `>AFBl >X.Xl`, wins: [0, 0] },
  { rule: "the wall loses the round", moves: ".", boards: `rB.>A rB.>X`, wins: [0, 1] },
  { rule: "both at a wall is a draw", moves: ".", boards: `Bl>A Xl>X`, wins: [0, 0] },
  { rule: "a leaving tail is free", moves: ".", boards: `>ArrB. .>ArrB`, wins: [0, 0] },
  {
    rule: "the tail of a snake that eats is not",
    moves: ".",
    boards: `>ArrBF >XrrB.`,
    wins: [0, 1],
  },
  {
    rule: "the other's body loses the round",
    moves: ".",
    wins: [0, 1],
    boards: `
      ..d  ..d
      >Ad  >Xd
      ..B  ..B
      ...  ...`,
  },
];

const SWAPPED = "AB^u>rvd<l";
const swap = (text) =>
  text.replace(/[AB^>v<urdl]/g, (letter) => SWAPPED[SWAPPED.indexOf(letter) ^ 1]);

test.each(
  RULES.flatMap((row) => [
    row,
    {
      rule: `${row.rule}, with the snakes swapped`,
      moves: row.moves,
      boards: swap(row.boards),
      wins: [...row.wins].reverse(),
    },
  ]),
)("$rule", (row) => {
  const [before, after] = sideBySide(row.boards);
  stage("duel", before);
  moves(row.moves);
  expect([picture(), duelState.wins]).toEqual([after, row.wins]);
});

test("one-cell snakes cannot pass through each other", () => {
  stage("duel", ".AB.");
  game.snakes[1].heading = 3;
  moves(".");
  expect(picture()).toBe(".XX.");
});

test.each([
  [0, Outcome.Wall],
  [1, Outcome.Won],
])("the first to three rounds wins, as side %i sees it", (side, outcome) => {
  begin("duel", { rival: Rival.Friend, side });
  const scores = [];
  while (!game.over) {
    if (game.outcome) startRound();
    moves("u...");
    scores.push(duelState.wins.join());
  }
  expect([scores, game.outcome]).toEqual([["0,1", "0,2", "0,3"], outcome]);
});

test.each([
  ["Normal", "Easy", Rival.Normal],
  ["Hard", "Normal", Rival.Hard],
])("%s beats %s in at least 140 of 200 matches", (_stronger, _weaker, strength) => {
  let won = 0;
  for (let seed = 0; seed < 200; seed++) {
    // They take turns to be the first snake.
    const side = seed % 2;
    begin("duel", { seed, rival: strength - 1 + side });
    playOn(100_000, createRival(strength - side));
    expect(game.over).toBe(true);
    won += +(duelState.wins[side] === 3);
  }
  expect(won).toBeGreaterThanOrEqual(140);
});

test("the rival goes for the food", () => {
  stage("duel", "...... rB.... ...F.. ...... >A....", { rival: Rival.Hard });
  moves("...");
  expect(game.snakes[1].length).toBe(3);
});

test("the strongest rival leaves food that lies in a trap", () => {
  for (let seed = 0; seed < 20; seed++) {
    stage("duel", "..##### rB..F.# ..##### ....... ....... >A.....", { rival: Rival.Hard, seed });
    moves(".");
    expect(game.snakes[1].heading).not.toBe(1);
  }
});
