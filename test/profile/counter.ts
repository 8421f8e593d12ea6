import type { Moment, Recording } from "../../firmware/build/profile";

type Counts = Map<string, number>;

/** The moments of one kind on one board, or in one game. */
interface Scene {
  moment: Moment;
  times: number;
  counts: Counts;
}

const add = (counts: Counts, label: string, more: number) =>
  counts.set(label, (counts.get(label) ?? 0) + more);

export class Counter {
  private scenes = new Map<string, Scene>();
  /** Outside a moment, nothing is counted. */
  private current?: Counts;
  private later: Counts = new Map();

  count(label: string): void {
    if (this.current) add(this.current, label, 1);
  }

  private into<T>(counts: Counts | undefined, action: () => T): T {
    const outer = this.current;
    this.current = counts;
    const result = action();
    this.current = outer;
    return result;
  }

  ignoring = <T>(action: () => T): T => this.into(undefined, action);

  /** For the work that follows the answer to a press. */
  after = (action: () => void): void => this.into(this.current && this.later, action);

  /** `action` gives the kind of moment that it turned out to be, `times` over. */
  during(action: () => Moment, where: string, times = 1): void {
    const counts: Counts = new Map();
    this.later = new Map();
    const moment = this.into(counts, action);
    this.note(moment, where, counts, times);
    // The menu answers only once all of the launch is done.
    if (moment === "launch") this.note(moment, where, this.later, 0);
    else if (this.later.size) this.note("after", `${where} ${moment}`, this.later, times);
  }

  private note(moment: Moment, where: string, counts: Counts, times: number): void {
    const key = `${moment} ${where}`;
    const scene = this.scenes.get(key) ?? { moment, times: 0, counts: new Map() };
    this.scenes.set(key, scene);
    scene.times += times;
    counts.forEach((count, label) => add(scene.counts, label, count));
  }

  /** For each kind of moment, the average of the scene that runs a function most. */
  recording(): Recording {
    const recording: Recording = {};
    for (const { moment, times, counts } of this.scenes.values())
      for (const [label, count] of counts) {
        const entry = (recording[label] ??= {});
        entry[moment] = Math.max(entry[moment] ?? 0, +(count / times).toPrecision(2));
      }
    return recording;
  }
}
