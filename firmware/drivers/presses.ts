// One button that stands for several, by how long it is pressed.

/** Added to the number of the button's first input. */
export const enum Press {
  /** It has gone down, and its length does not matter just now. */
  Down,
  /** These come as it is let go. */
  Short,
  Longer,
  Longest,
  /** It is still down, and gives nothing more. */
  Held,
}

const SHORT_SECONDS = 0.2;
const LONGER_SECONDS = 0.55;

const button = {
  /** After how many milliseconds a press is Held, or 0 while its length does not matter. */
  holdMs: 0,
  /** While a press is being timed. */
  timer: 0,
  since: 0,
};

/** A press that is under way was meant for the screen before, and comes to nothing. */
export function timePresses(holdMs: number): void {
  if (button.timer) clearTimeout(button.timer);
  button.timer = 0;
  button.holdMs = holdMs;
}

/** Takes each edge of the button. Its own time counts, since the event may have waited for a tick. */
export function takeEdge({ state, time }: WatchEvent, press: (length: Press) => void): void {
  const wasTimed = button.timer;
  const seconds = time - button.since;
  timePresses(button.holdMs);
  button.since = time;
  if (!state) {
    if (wasTimed) press(Press.Short + +(seconds > SHORT_SECONDS) + +(seconds > LONGER_SECONDS));
  } else if (!button.holdMs) press(Press.Down);
  else
    button.timer = setTimeout(() => {
      button.timer = 0;
      press(Press.Held);
    }, button.holdMs);
}

/** A watch for each edge: the store's `messagesoverlay` puts a watch of both back as one of the first. */
export function watchEdges(pin: Pin, listener: (event: WatchEvent) => void): void {
  setWatch(listener, pin, { repeat: true, edge: "rising" });
  setWatch(listener, pin, { repeat: true, edge: "falling" });
}
