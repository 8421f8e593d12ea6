// A board that has been left alone rests: its screen goes dark, so that it does not burn in.
import { showScreen } from "./screens";

const IDLE_MS = 3 * 60 * 1000;

export const rest = {
  /** A snake is moving by itself, perhaps for a bot. */
  isBusy: false,
  isResting: false,
  isDark: false,
  timer: 0,
};

/** Call at each input, and each change of screen. Returns whether the screen was dark. */
export function stir(): boolean {
  const wasDark = rest.isDark;
  if (wasDark) showScreen(true);
  if (rest.timer) clearTimeout(rest.timer);
  rest.isResting = rest.isDark = false;
  rest.timer = rest.isBusy
    ? 0
    : setTimeout(() => {
        rest.timer = 0;
        rest.isResting = true;
        rest.isDark = showScreen(false);
      }, IDLE_MS);
  return wasDark;
}
