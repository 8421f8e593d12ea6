import { catchUp } from "../view/arrears";

/** For the idle time after a press: shows the answer, and then paints the rest. */
export function finishAnswer(): void {
  board.show?.();
  catchUp();
  board.flush?.();
}
