/** How far an upload has come. */
export interface Progress {
  /** Of the file that is being written. */
  name: string;
  sent: number;
  total: number;
  /** Such as "about 20 seconds left", or "" while it is too soon to say. */
  left: string;
}

/** By then the pace is known. */
const SETTLED_MS = 1000;

export function timeLeft(sent: number, total: number, elapsedMs: number): string {
  if (elapsedMs < SETTLED_MS || !sent || sent === total) return "";
  const seconds = ((total - sent) * elapsedMs) / sent / 1000;
  return seconds > 90
    ? `about ${Math.round(seconds / 60)} minutes left`
    : `about ${5 * Math.ceil(seconds / 5)} seconds left`;
}

/** Gives what to call as each piece arrives. */
export function trackProgress(total: number, report: (progress: Progress) => void) {
  const start = Date.now();
  let sent = 0;
  return (name: string, bytes: number): void => {
    sent += bytes;
    report({ name, sent, total, left: timeLeft(sent, total, Date.now() - start) });
  };
}
