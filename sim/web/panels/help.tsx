import type { Target } from "../../../firmware/targets/target";

const KEYS: [keys: string[], does: string][] = [
  [["↑", "←", "↓", "→"], "steer, as do WASD, a gamepad, and the device itself"],
  [["Space"], "selects and pauses"],
  [["1", "2", "3", "4"], "are the device's buttons"],
  [["X"], "leaves the game"],
  [[",", "P", "."], "rewind, stop and step time"],
  [["Esc"], "gives the keys back to the game"],
];

/** With the board's default controls. */
function byTouch({ touch, buttons }: Target): string {
  if (touch === "full")
    return "Swipe on the screen to steer. In a menu, drag the list, tap a row to choose it, and swipe right to go back. The button chooses and pauses.";
  if (touch)
    return "Buttons 1 and 3 steer up and down, and move in a menu. Tap a half of the screen for left or right. Button 2 chooses and pauses.";
  if (buttons.length)
    return "Buttons 4 and 3 turn left and right, and 2 pauses. In a menu, 1 and 4 move, 3 chooses and 2 goes back.";
  return "The keys under the screen steer, and move in a menu. Space chooses and pauses.";
}

export function Help({ target }: { target: Target }) {
  return (
    <>
      <h2>Play</h2>
      <p id="touch-help">{byTouch(target)}</p>
      <dl class="keys">
        {KEYS.map(([keys, does]) => [
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>,
          <dd>{does}</dd>,
        ])}
      </dl>
    </>
  );
}
