// A game that nobody steers must not keep the device awake.

/** In seconds. A watch that waits for its player stays lit as long, and can count no further. */
export const PATIENCE = 60;

const idle = { since: 0, timer: 0 };

export function noteInput(): void {
  idle.since = board.system.now();
}

/** Calls `rest` once there has been no input for that long. With none, it stops watching. */
export function watchIdle(rest?: () => void): void {
  if (idle.timer) board.system.cancel(idle.timer);
  // The clock may have been set back.
  const seconds = Math.min(idle.since + PATIENCE - board.system.now(), PATIENCE);
  idle.timer =
    (rest &&
      board.system.after(() => {
        idle.timer = 0;
        if (Math.abs(board.system.now() - idle.since) > PATIENCE - 1) rest();
        else watchIdle(rest);
      }, 1000 * seconds)) ||
    0;
}
