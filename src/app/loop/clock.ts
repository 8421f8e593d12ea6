// The one timer of the screen that is showing. Starting it stops whatever it was doing, so no order of screens can leave two.

/** A call is late once this many periods have passed since the last. */
const LATE_PERIODS = 1.7;

export const clock = {
  /** The time after which the next call counts as late, in seconds. */
  late: 0,
  /** From the start of one call to that time. */
  slack: 0,
  period: 0,
  handle: 0,
};

export const isLate = (now: number): boolean => now > clock.late;

export function noteBeat(now: number): void {
  clock.late = now + clock.slack;
}

/** In whole milliseconds. */
export const sinceBeat = (): number => ((board.system.now() + clock.slack - clock.late) * 1000) | 0;

export function stopClock(): void {
  if (clock.handle) board.system.cancel(clock.handle);
  clock.handle = clock.period = 0;
}

export function startClock(action: () => void, period: number): void {
  stopClock();
  clock.period = period;
  clock.slack = period * (LATE_PERIODS / 1000);
  noteBeat(board.system.now());
  clock.handle = board.system.every(action, period);
}

/** For one call only. */
export function setAlarm(action: () => void, delay: number): void {
  clock.handle = board.system.after(() => {
    clock.handle = 0;
    action();
  }, delay);
}
