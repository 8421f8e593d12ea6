// A press is answered first. What else it calls for is put off, and the loop has it done before anything else happens.

export const later = { work: undefined as (() => void) | undefined };

/** It takes the place of whatever this wake-up has put off so far. */
export function putOff(work: () => void): void {
  later.work = work;
}
