// Arenas as pictures, for tables of rules.
//
//   . floor   # wall   F food   * bonus   1 portal   E enemy   X a crashed head
//   A  the first snake's head;  > < ^ v  its body, each pointing to the next cell
//   B  the second's head;       r l u d  its body
import type { ModeName } from "../../src/adder";
import { ahead, arena, cellAt, openArena } from "../../src/engine/arena";
import { addSnake } from "../../src/engine/body";
import { game } from "../../src/engine/game";
import { stepGame } from "../../src/engine/lifecycle";
import { turn } from "../../src/engine/steering";
import { Tile } from "../../src/engine/tile";
import { begin, type Choices } from "./bots";

const THINGS = ".F*E#1";
const SNAKES = [
  { head: "A", body: "^>v<" },
  { head: "B", body: "urdl" },
];

/** Starts a game of `mode`, then replaces its arena with a picture whose rows are split by spaces. */
export function stage(
  mode: ModeName,
  picture: string,
  choices: Choices & { wraps?: boolean } = {},
): void {
  const rows = picture.trim().split(/\s+/);
  begin(mode, { grace: 0, rival: 0, ...choices });
  openArena(rows[0].length, rows.length, !!choices.wraps);
  const letters = new Map(
    rows.flatMap((row, y) => [...row].map((letter, x) => [cellAt(x, y), letter] as const)),
  );
  const cellsOf = (wanted: string) =>
    [...letters.keys()].filter((cell) => wanted.includes(letters.get(cell)!));
  for (const cell of cellsOf(THINGS)) arena.cells[cell] = THINGS.indexOf(letters.get(cell)!);
  arena.room -= cellsOf("#1").length;
  game.food = cellsOf("F")[0] ?? 0;
  game.bonus = cellsOf("*")[0] ?? 0;
  game.snakes = [];
  game.waiting = false;

  for (const { head, body } of SNAKES.filter((snake) => picture.includes(snake.head))) {
    const wayOf = (cell: number) => body.indexOf(letters.get(cell)!);
    const path = cellsOf(head);
    for (
      let behind;
      (behind = cellsOf(body).find(
        (cell) => !path.includes(cell) && ahead(cell, wayOf(cell)) === path[0],
      ));
    )
      path.unshift(behind);
    const snake = addSnake(
      path.at(-1)! * 4 + (path.length > 1 ? wayOf(path.at(-2)!) : 1),
      path.length,
    );
    Object.assign(snake, { tail: path[0], growth: 0 });
    path
      .slice(0, -1)
      .forEach(
        (cell, i) =>
          (arena.cells[cell] =
            snake.skin + 4 * (i ? wayOf(path[i - 1]) : wayOf(cell) ^ 2) + wayOf(cell)),
      );
  }
}

/** Each dot is a tick. A letter turns a snake: u r d l the first, U R D L the second. */
export function moves(script: string): void {
  for (const letter of script.replaceAll(" ", "")) {
    const code = "urdlURDL".indexOf(letter);
    if (code < 0) stepGame();
    else turn(game.snakes[code >> 2], code & 3);
  }
}

/** The arena as a picture. Food lands by chance, so it is drawn as floor. */
export function picture(): string {
  const letterOf = (tile: number) => {
    if (tile < Tile.Crash) return tile === Tile.Food ? "." : THINGS[tile];
    if (tile < Tile.Body) return tile === Tile.Crash ? "X" : SNAKES[(tile - Tile.Head) >> 2].head;
    return SNAKES[((tile - Tile.Body) >> 4) & 1].body[tile & 3];
  };
  const row = (y: number) =>
    Array.from(arena.cells.subarray(cellAt(0, y), cellAt(arena.width, y)), letterOf).join("");
  return Array.from({ length: arena.height }, (_, y) => row(y)).join(" ");
}

/** Splits pictures that stand side by side into one for each column. */
export function sideBySide(text: string): string[] {
  const lines = text
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  return lines[0].map((_, column) => lines.map((line) => line[column]).join(" "));
}
