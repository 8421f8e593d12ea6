import { expect, test } from "vitest";
import { game, Outcome } from "../../../src/engine/game";
import { moves, picture, sideBySide, stage } from "../../support/boards";

// Each rule shows the arena before and after its moves. support/boards.ts has the key.
const RULES = [
  { rule: "moves one cell a tick", moves: "..", boards: `>>A.. ..>>A` },
  { rule: "grows by one on a food", moves: ".", boards: `>>AF.. >>>A..`, score: 1 },
  { rule: "dies at the edge", moves: ".", boards: `>>A >>X`, outcome: Outcome.Wall },
  { rule: "dies at a wall", moves: ".", boards: `>>A# >>X#`, outcome: Outcome.Wall },
  { rule: "ignores a reversal", moves: "l.", boards: `>>A. .>>A` },
  { rule: "ignores the reversal of a two-cell snake", moves: "l.", boards: `>A. .>A` },
  { rule: "moves a one-cell snake", moves: "..", boards: `A.. ..A` },
  { rule: "wins on a full board", moves: ".", boards: `>>AF >>>A`, outcome: Outcome.Won, score: 1 },
  { rule: "wraps, head and tail", moves: "....", wraps: true, boards: `..>>A .>>A.` },
  { rule: "goes through a portal, head and tail", moves: "...", boards: `>>A1#1... ...1#1>>A` },
  {
    rule: "dies at a wall beyond a portal",
    moves: ".",
    boards: `>A1.1# >X1.1#`,
    outcome: Outcome.Wall,
  },
  { rule: "wraps out of a portal at the edge", moves: ".", wraps: true, boards: `.>A1#1 A.>1#1` },
  { rule: "waits a grace tick before a crash", moves: ".", grace: 1, boards: `>>A >>A` },
  {
    rule: "has only one grace tick",
    moves: "..",
    grace: 1,
    boards: `>>A >>X`,
    outcome: Outcome.Wall,
  },
  {
    rule: "takes two quick turns on successive ticks",
    moves: "ul..",
    boards: `
      ....  .A<.
      >>A.  ..^.`,
  },
  {
    rule: "judges a reversal against the last queued turn",
    moves: "ud..",
    boards: `
      ...  ..A
      ...  ..^
      >>A  ..^`,
  },
  {
    rule: "gives a repeat no slot, and drops a third turn",
    moves: "ruuuld...",
    boards: `
      ....  A<<.
      >>A.  ....`,
  },
  {
    rule: "follows its own tail",
    moves: "u.",
    boards: `
      v<.  vA.
      >A.  >^.`,
  },
  {
    rule: "bites itself",
    moves: "u.",
    outcome: Outcome.Self,
    boards: `
      v<<  v<<
      >A.  >X.`,
  },
  {
    rule: "is saved by a turn in the grace tick, and has grace again later",
    moves: ".u..",
    grace: 1,
    boards: `
      ...  ..A
      >>A  .>^`,
  },
  {
    rule: "may take back a fatal turn in the grace tick",
    moves: "u.d.",
    grace: 1,
    boards: `
      >>A  .>v
      ...  ..A`,
  },
  {
    rule: "never turns into its neck after a fatal turn",
    moves: "ul..",
    grace: 1,
    outcome: Outcome.Wall,
    boards: `>>A. >>X.`,
  },
];

test.each(RULES)("a snake $rule", (row) => {
  const [before, after] = sideBySide(row.boards);
  stage("classic", before, { grace: row.grace ?? 0, wraps: row.wraps });
  moves(row.moves);
  expect([picture(), game.outcome, game.score]).toEqual([
    after,
    row.outcome ?? Outcome.None,
    row.score ?? 0,
  ]);
});

test("the tail of a growing snake is not free", () => {
  stage("classic", "v<. >A.");
  game.player.growth = 1;
  moves("u.");
  expect(game.outcome).toBe(Outcome.Self);
});
