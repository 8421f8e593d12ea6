interface Timer {
  id: number;
  due: number;
  period?: number;
  action: () => void;
  owner?: object;
}

/** Virtual time, in milliseconds. Boards that talk to each other share one. */
export class Clock {
  now = 0;
  private timers: Timer[] = [];
  private lastId = 0;

  after(delay: number, action: () => void, owner?: object): number {
    this.timers.push({ id: ++this.lastId, due: this.now + delay, action, owner });
    return this.lastId;
  }

  every(period: number, action: () => void, owner: object): number {
    this.timers.push({ id: ++this.lastId, due: this.now + period, period, action, owner });
    return this.lastId;
  }

  cancel(id: number): void {
    this.timers = this.timers.filter((timer) => timer.id !== id);
  }

  cancelAll(owner: object): void {
    this.timers = this.timers.filter((timer) => timer.owner !== owner);
  }

  /** The repeating timers that `owner` has running. */
  intervalsOf(owner: object): number {
    return this.timers.filter((timer) => timer.owner === owner && timer.period).length;
  }

  /** Milliseconds to the next timer, or Infinity. */
  untilNext(): number {
    return Math.max(Math.min(...this.timers.map((timer) => timer.due)) - this.now, 0);
  }

  /** Like Espruino, it fires an interval once for every period that has passed, however late. */
  run(duration: number): void {
    const end = this.now + duration;
    for (;;) {
      let next: Timer | undefined;
      for (const timer of this.timers)
        if (timer.due <= end && (!next || timer.due < next.due)) next = timer;
      if (!next) break;
      this.now = Math.max(this.now, next.due);
      if (next.period) next.due += next.period;
      else this.cancel(next.id);
      next.action();
    }
    this.now = Math.max(this.now, end);
  }
}
