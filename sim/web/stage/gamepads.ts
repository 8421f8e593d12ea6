import type { Intent } from "../../board/intents";
import type { Stage } from "./stage";

const STICK = 0.6;

/** What a pad with the standard layout is holding: its cross or left stick, and A or Start. */
function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): Intent[] {
  const down = (index: number) => buttons[index]?.pressed;
  const across = Math.abs(x) > Math.abs(y);
  const held: [Intent, boolean][] = [
    ["up", down(12) || (!across && y < -STICK)],
    ["down", down(13) || (!across && y > STICK)],
    ["left", down(14) || (across && x < -STICK)],
    ["right", down(15) || (across && x > STICK)],
    ["select", down(0) || down(9)],
  ];
  return held.filter(([, isHeld]) => isHeld).map(([intent]) => intent);
}

/** Browsers report no gamepad events, so each frame looks for what has gone down. */
export function watchGamepads(stage: Stage): void {
  const before: Intent[][] = [[], []];
  stage.beat.subscribe(() => {
    // Some browsers have no gamepads on a page that is not secure.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    pads.slice(0, 2).forEach((pad, player) => {
      const held = heldOn(pad);
      for (const intent of held)
        if (!before[player].includes(intent)) stage.express(intent, player);
      before[player] = held;
    });
  });
}
