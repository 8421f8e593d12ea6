// Buttons, two of which may be an input of their own when they are pressed together.

/** Two fingers land within this long of each other. */
const TOGETHER_MS = 80;

const pad = {
  /** The buttons of the chord, and those that are down, as a bit each. */
  chord: 0,
  down: 0,
  /** A button that may be the first half of the chord, and the timer that gives up on the other half. */
  held: 0,
  timer: 0,
};

export const chordOf = (one: number, other: number): number => (1 << one) | (1 << other);

export function useChord(chord: number): void {
  pad.chord = chord;
}

/** Calls `press` with a button's place in the list. The chord's number is the one after the last button's. */
export function watchChord(buttons: Pin[], press: (input: number) => void): void {
  function letGo(isPress: boolean): void {
    if (!pad.timer) return;
    clearTimeout(pad.timer);
    pad.timer = 0;
    if (isPress) press(pad.held);
  }

  // Each event says how its button stood at the time. By now the pins may have changed again.
  function changed({ pin, state }: WatchEvent): void {
    const button = buttons.indexOf(pin);
    const bit = 1 << button;
    pad.down = state ? pad.down | bit : pad.down & ~bit;
    const isChord = !!(bit & pad.chord) && (pad.down & pad.chord) === pad.chord;
    if (state || button === pad.held) letGo(!isChord);
    if (!state) return;
    if (isChord) press(buttons.length);
    else if (bit & pad.chord) {
      pad.held = button;
      pad.timer = setTimeout(() => letGo(true), TOGETHER_MS);
    } else press(button);
  }

  for (const button of buttons) setWatch(changed, button, { repeat: true, edge: "both" });
}
