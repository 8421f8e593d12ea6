// The stage of a tick that every mode shares.
import { ahead, arena, beside } from "./arena";
import { enter, leave } from "./body";
import type { Snake } from "./snake";

const inFront = (snake: Snake) => beside(snake.head, snake.heading);

/**
 * Moves one snake, or two at once. Nearly every move is onto bare floor, where no rule applies.
 * If anything else lies in front, the whole move is left to the mode's `withCare`.
 */
export function move(withCare: () => void, snake: Snake, other?: Snake): void {
  const cell = inFront(snake);
  const otherCell = other && inFront(other);
  if (arena.cells[cell] || (other && (arena.cells[otherCell!] || otherCell === cell))) withCare();
  else {
    glide(snake, cell);
    if (other) glide(other, otherCell!);
  }
}

/** Moves a snake into a cell that is known to be safe. */
export function glide(snake: Snake, cell: number): void {
  leave(snake);
  enter(snake, cell);
}

/** The first step of a move that takes care. */
export function lookAhead(snake: Snake): void {
  snake.next = ahead(snake.head, snake.heading);
}
