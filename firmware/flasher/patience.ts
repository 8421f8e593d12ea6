const BEAT_MS = 250;

/**
 * Calls `expire` after so long, and returns a function that cancels that. The time is counted in the
 * beats of a timer, so a while for which this computer was too busy to listen counts as one beat.
 */
export function afterPatience(
  milliseconds: number,
  expire: () => void,
  onBeat?: (beats: number) => void,
): () => void {
  let beats = 0;
  const timer = setInterval(() => {
    if (++beats * BEAT_MS <= milliseconds) return onBeat?.(beats);
    clearInterval(timer);
    expire();
  }, BEAT_MS);
  return () => clearInterval(timer);
}
