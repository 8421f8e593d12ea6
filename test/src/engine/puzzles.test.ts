import { expect, test } from "vitest";
import { readCampaign } from "../../../firmware/disk/level-files";
import { formatLevel, LIMITS, MOVES } from "../../../firmware/formats/level/format";
import { packLevels, withOwnLevels } from "../../../firmware/formats/level/pack";
import { parseLevel } from "../../../firmware/formats/level/parse";
import { openPuzzle, solve } from "../../../firmware/formats/level/solve";
import { tileLetters } from "../../../firmware/formats/tiles";
import { seededRandom } from "../../../sim/board/random";
import { arena, cellAt } from "../../../src/engine/arena";
import { game } from "../../../src/engine/game";
import { loadRule, stepGame } from "../../../src/engine/lifecycle";
import { levelAt, levelName } from "../../../src/engine/packed-levels";
import { MOST_MOVES } from "../../../src/engine/puzzle/moves";
import { restore, snapshot } from "../../../src/engine/snapshot";
import { turn } from "../../../src/engine/steering";
import { cellsUsed, CHAPTER_LEVELS, difficultyOf, greedyWay, isNeeded } from "../../puzzles/judge";
import { TARGETS } from "../../support/targets";

const PUZZLES = readCampaign("puzzle");
const move = (way) => turn(game.player, way) && (stepGame(), true);

function open(level) {
  openPuzzle(packLevels([level]));
  loadRule();
}

/** The map after some moves. A space in either stands between rows. */
function after(map, moves, header = "") {
  open(parseLevel(header + map.replaceAll(" ", "\n")));
  for (const letter of moves) move(MOVES.indexOf(letter));
  const letters = tileLetters();
  return Array.from({ length: arena.height }, (_, y) =>
    Array.from({ length: arena.width }, (_, x) =>
      letters[arena.cells[cellAt(x, y)]].replace(" ", "."),
    ).join(""),
  ).join(" ");
}

test.each([
  ["a wall, an edge, the neck and a shut burrow block", ">.# FH.", "RRULD", "o0# FH."],
  ["the tail blocks too", ">F. ..H", "RDLU", "oo. 0oh"],
  ["an apple grows it, and the last opens the burrow", ">...F.H", "RRRR", ".ooo0.h"],
  ["a plum shortens it, but not below two", ">..SS.H", "RRRR", "..o0S.h"],
  ["cracked floor falls once the tail has left", ">~...FH", "RRRR", ".%oo0FH"],
  ["a gate is open while the body is on a plate", ">_.=FH", "R", "o0.-FH"],
  ["and shuts behind the tail", ">_=....FH", "RRRRR", "._=oo0.FH"],
  ["and stops a snake that is too short", ">_...=FH", "RRRRR", "._oo0=FH"],
  ["a stone is pushed, but not into an apple", ">&.FH", "RR", "o0&FH"],
  ["a stone holds a plate down", ">&_# =FH.", "R", "o0&# -FH."],
  ["the body threads through a portal", ">1#1.FH", "R", "o1#10FH"],
])("%s", (_, map, moves, expected) => {
  expect(after(map, moves)).toBe(expected);
});

test("it says when it can no longer move", () => {
  after(">.# F#. .H.", "R");
  expect(game.mode.status()).toBe("Stuck!");
});

test("par earns three stars, a little more two, and any solution one", () => {
  const stars = [1, 2, 3].map((laps) => {
    after(">.F ..H", "RDLU".repeat(laps) + "RRD", "length: 2\npar: 8\n");
    return game.mode.thinking.stars();
  });
  expect(stars).toEqual([3, 2, 1]);
});

test("every board's log holds the most moves, and one more is blocked", () => {
  after(">.F ..H", "RDLU".repeat(MOST_MOVES), "length: 2\n");
  expect([game.tick, game.mode.status()]).toEqual([MOST_MOVES, "Stuck!"]);
  expect(Math.min(...TARGETS.map(({ turns }) => turns))).toBeGreaterThanOrEqual(MOST_MOVES);
});

test("undo gives back each earlier position of random walks, across a save", () => {
  const random = seededRandom(1);
  const position = () =>
    String([arena.cells, game.player.length, game.player.heading, game.score, game.tick]);
  for (const level of PUZZLES) {
    open(level);
    const past = [];
    for (let step = 0; step < 400 && !game.outcome; step++) {
      if (step % 50 === 49) {
        restore(snapshot(), game.setup.mode, game.levels);
        loadRule();
      }
      const before = position();
      // It mostly keeps to the solution, so that it meets all that the level has.
      const way =
        random() < 0.8 ? MOVES.indexOf(level.solution[game.tick] ?? "U") : Math.floor(4 * random());
      if (random() < 0.8 && move(way)) past.push(before);
      else if (position() !== before) throw new Error("A blocked move did something");
      else
        for (let count = 3 * random(); past.length && count-- > 0;) {
          game.mode.thinking.undo();
          expect(position(), level.name).toBe(past.pop());
        }
    }
  }
});

test("there are six chapters of ten, each with its own name and map, within the limit of size", () => {
  const distinct = (part) => new Set(PUZZLES.map(part)).size;
  expect([
    PUZZLES.length,
    distinct(({ name }) => name),
    distinct(({ solution }) => solution),
  ]).toEqual([60, 60, 60]);
  for (const { rows } of PUZZLES)
    expect(rows.length <= LIMITS.puzzleRows && rows[0].length <= LIMITS.puzzleColumns).toBe(true);
});

test.each(PUZZLES.map((level, index) => [index + 1, level]))(
  "puzzle %i is proved, and is worth its place",
  (number, level) => {
    const verdict = solve(level);
    expect(verdict.moves).toBe(level.solution);
    const [chapter, nth] = [
      Math.floor((number - 1) / CHAPTER_LEVELS),
      (number - 1) % CHAPTER_LEVELS,
    ];
    if (chapter) expect(isNeeded(level, chapter, verdict.moves.length)).toBe(true);
    const greedy = nth ? greedyWay(level) : { moves: "", solves: false };
    expect(greedy.solves).toBe(false);
    const cells = level.rows.join("").replace(/[#1]/g, "").length;
    expect(cellsUsed(level, verdict.moves, greedy.moves).size, "no cell is idle").toBe(cells);
    if (nth > 1)
      expect(difficultyOf(verdict)).toBeGreaterThanOrEqual(
        difficultyOf(solve(PUZZLES[number - 2])),
      );
  },
);

test("the solver says unknown at its limits, and unsolvable only when it has seen all", () => {
  const answers = [
    solve(PUZZLES[59], { positions: 50, seconds: 20 }),
    solve(
      parseLevel(
        ["length: 9", ">FFFFFFFFFFF", ...Array(7).fill("F".repeat(12)), "FFFFFFFFFFFH"].join("\n"),
      ),
      { positions: 1e9, seconds: -1 },
    ),
    solve(parseLevel("F.>.H")),
  ];
  expect(answers.map(({ answer }) => answer)).toEqual(["unknown", "unknown", "unsolvable"]);
});

test.each([
  [">.F", /"F" is for puzzles, and a puzzle needs a burrow/],
  [">HH", /a second burrow/],
  [">H<", /a second start/],
  ["length: 1\n>H", /at least 2/],
  ["solution: RX\n>H", /letters U, R, D and L/],
  [">...........H", /at most 12 x 9, and this is 13 x 1/],
])("%j is refused", (text, reason) => {
  expect(() => parseLevel(text)).toThrow(reason);
});

test("a long file's index finds every level, the player's own too", () => {
  const own = parseLevel("name: Mine\n>FH");
  const file = withOwnLevels(packLevels(PUZZLES), [own]);
  const names = [...PUZZLES, own].map(({ name }) => name);
  expect(names.map((_, index) => levelName(levelAt(file, index + 1)))).toEqual(names);
  expect(parseLevel(formatLevel(PUZZLES[40]))).toEqual(PUZZLES[40]);
});
