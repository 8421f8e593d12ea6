// What the solver makes of the puzzle in the editor. It works in slices, so the page never waits for it.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { formatLevel, isPuzzle, type Level } from "../../../firmware/formats/level/format";
import { solving, type Verdict } from "../../../firmware/formats/level/solve";

/** Undefined while it is thinking, and for a level that is no puzzle. */
export function useVerdict(level: Level | undefined): Verdict | undefined {
  const text = level && isPuzzle(level) ? formatLevel(level) : "";
  const found = useSignal<{ text: string; verdict: Verdict } | undefined>(undefined);
  useEffect(() => {
    if (!text) return undefined;
    const steps = solving(level!);
    let timer = setTimeout(function work() {
      const step = steps.next();
      if (step.done) found.value = { text, verdict: step.value };
      else timer = setTimeout(work);
    });
    return () => clearTimeout(timer);
  }, [text]);
  return found.value?.text === text ? found.value.verdict : undefined;
}
