export const DEFAULT_SPEED = 6;

/** Milliseconds a tick. Speed 0 is turn-based, and only Classic reaches those past 9. */
export function periodOf(speed: number): number {
  return [0, 1000, 750, 560, 420, 320, 240, 180, 130, 100, 80, 60][speed];
}
