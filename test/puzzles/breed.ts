// Finds one puzzle, by changing a random map a cell at a time and keeping what makes it better.
import { DEFAULTS, MOVES, STARTS, type Level } from "../../firmware/formats/level/format";
import { playableRows } from "../../firmware/formats/level/reach";
import { solve } from "../../firmware/formats/level/solve";
import { seededRandom } from "../../sim/board/random";
import { cellsUsed, difficultyOf, greedyWay, hasIdea, IDEAS } from "./judge";
import { isInTheWay, isNeeded, LIMITS } from "./judge";

export interface Brief {
  columns: number;
  rows: number;
  par: number;
  mostApples: number;
  /** Indexes into IDEAS. The chapter's own comes first. */
  ideas: number[];
  /** It only teaches, so the greedy way may solve it. */
  isLesson: boolean;
}

export interface Found {
  level: Level;
  merit: number;
  difficulty: number;
  isSound: boolean;
}

const levelOf = (rows: string[]): Level => ({ ...DEFAULTS, rows });

/** Without the rows and the columns of wall at its edges. */
function cropped(rows: string[]): string[] {
  const isWall = (line: string) => /^#+$/.test(line);
  const turned = (lines: string[]) =>
    [...lines[0]].map((_, x) => lines.map((line) => line[x]).join(""));
  const trimmed = (lines: string[]) =>
    lines.slice(
      lines.findIndex((line) => !isWall(line)),
      lines.findLastIndex((line) => !isWall(line)) + 1,
    );
  return turned(trimmed(turned(trimmed(rows))));
}

/** Walls up each cell that neither the solution nor the greedy way comes to, and faces the snake the right way. */
function tightened(level: Level, moves: string, greedy: string): Level {
  const used = cellsUsed(level, moves, greedy);
  const letterAt = (letter: string, x: number, y: number) => {
    if (STARTS.includes(letter)) return STARTS[MOVES.indexOf(moves[0])];
    return used.has(`${x},${y}`) || letter === "1" ? letter : "#";
  };
  const rows = playableRows(level).map((row, y) =>
    [...row].map((each, x) => letterAt(each, x, y)).join(""),
  );
  return levelOf(cropped(rows));
}

function judge(rows: string[], brief: Brief, bar: number): Found | undefined {
  const loose = levelOf(rows);
  const first = solve(loose, LIMITS);
  if (!first.moves) return undefined;
  const par = first.moves.length;
  let merit = -2 * Math.abs(par - brief.par);
  const faults: boolean[] = [];
  const fails = (isFault: boolean, cost: number) => (
    faults.push(isFault),
    (merit -= +isFault * cost)
  );
  // The rest can add no more than this, and takes far longer.
  if (merit + (brief.isLesson ? 0 : 3 * Math.log2(first.positions) - Math.min(par, 30) / 8) < bar)
    return undefined;
  const greedy = brief.isLesson ? "" : greedyWay(loose).moves;
  const level = tightened(loose, first.moves, greedy);
  const verdict = solve(level, LIMITS);
  if (verdict.moves.length !== par) return undefined;
  const cells = level.rows.join("").replaceAll("#", "").length;
  merit += brief.isLesson ? -cells / 4 : 3 * Math.log2(verdict.positions) - cells / 5;
  if (merit < bar) return undefined;
  const again = greedyWay(level);
  if (!brief.isLesson) fails(again.solves, 12);
  for (const idea of brief.ideas) {
    if (merit < bar) return undefined;
    fails(!hasIdea(level, idea) || !isNeeded(level, idea, par), 14);
    if (!brief.isLesson) fails(!isInTheWay(level, idea, par), 7);
  }
  const settled = tightened(level, verdict.moves, brief.isLesson ? "" : again.moves);
  fails(String(settled.rows) !== String(level.rows), 2);
  const found = { ...level, solution: verdict.moves };
  return {
    level: found,
    merit,
    difficulty: difficultyOf(verdict),
    isSound: !faults.includes(true),
  };
}

const count = (cells: string[], letter: string) => cells.filter((each) => each === letter).length;

export function breed(brief: Brief, seed: number, tries: number): Found | undefined {
  const random = seededRandom(seed);
  const below = (bound: number) => Math.floor(random() * bound);
  const { columns, rows, ideas, mostApples } = brief;
  const letters = ideas.map((idea) => IDEAS[idea].letters).join("");
  const most: Record<string, number> = { F: mostApples, S: 2, "~": 6, "=": 2, _: 1, "&": 2 };
  const rowsOf = (cells: string[]) =>
    Array.from({ length: rows }, (_, y) => cells.slice(y * columns, (y + 1) * columns).join(""));

  function fresh(): string[] {
    const cells = Array.from({ length: columns * rows }, (): string =>
      random() < 0.35 ? "#" : ".",
    );
    const places = [...cells.keys()].map((at) => [random(), at]).sort(([a], [b]) => a - b);
    [...`>HFF${letters.replace("1", "11")}`].forEach((each, nth) => (cells[places[nth][1]] = each));
    return cells;
  }

  function changed(old: string[]): string[] {
    const cells = [...old];
    for (let changes = 1 + below(3); changes--;) {
      const [at, other] = [below(cells.length), below(cells.length)];
      const choices = `###...F${letters.replace("1", "")}`;
      const letter = choices[below(choices.length)];
      const isFixed =
        ">H1".includes(cells[at]) || (cells[at] in most && count(cells, cells[at]) < 2);
      if (isFixed || random() < 0.25) [cells[at], cells[other]] = [cells[other], cells[at]];
      else if (count(cells, letter) < (most[letter] ?? Infinity)) cells[at] = letter;
    }
    return cells;
  }

  let [cells, merit] = [fresh(), -Infinity];
  let best: Found | undefined;
  for (let done = 0; done < tries; done++) {
    const next = merit > -Infinity ? changed(cells) : fresh();
    // Early on, it will take a worse map for the sake of what may follow.
    const bar = merit + 2.5 * (1 - done / tries) * Math.log(random());
    const found = judge(rowsOf(next), brief, bar);
    if (!found || found.merit < bar) continue;
    [cells, merit] = [next, found.merit];
    if (found.isSound && !(best && best.merit >= merit)) best = found;
  }
  return best;
}
