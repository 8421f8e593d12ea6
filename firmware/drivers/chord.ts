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

/**
 * Takes each edge of each button, as its event tells it: by now the pins may have changed again.
 * Calls `press` with the button's number, or with `both` for the chord.
 */
export function takeButton(
  button: number,
  isDown: boolean,
  both: number,
  press: (input: number) => void,
): void {
  const bit = 1 << button;
  pad.down = isDown ? pad.down | bit : pad.down & ~bit;
  const isChord = !!(bit & pad.chord) && (pad.down & pad.chord) === pad.chord;
  if (pad.timer && (isDown || button === pad.held)) {
    clearTimeout(pad.timer);
    pad.timer = 0;
    if (!isChord) press(pad.held);
  }
  if (!isDown) return;
  if (isChord) press(both);
  else if (bit & pad.chord) {
    pad.held = button;
    pad.timer = setTimeout(() => {
      pad.timer = 0;
      press(button);
    }, TOGETHER_MS);
  } else press(button);
}
