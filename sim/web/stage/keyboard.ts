import type { Intent } from "../../board/intents";
import type { Stage } from "./stage";

/** By the key's place, so that WASD is the same shape on any layout. */
const INTENTS: Record<string, [Intent, player: number] | undefined> = {
  KeyW: ["up", 0],
  KeyD: ["right", 0],
  KeyS: ["down", 0],
  KeyA: ["left", 0],
  Space: ["select", 0],
  Backspace: ["back", 0],
  KeyZ: ["undo", 0],
  KeyX: ["leave", 0],
  ArrowUp: ["up", 1],
  ArrowRight: ["right", 1],
  ArrowDown: ["down", 1],
  ArrowLeft: ["left", 1],
  Enter: ["select", 1],
};
const SHORTCUTS: Record<string, "togglePause" | "step" | "back" | undefined> = {
  KeyP: "togglePause",
  Period: "step",
  Comma: "back",
};

const focusDevices = () => document.getElementById("devices")!.focus({ preventScroll: true });

/** Whether the focused control has a use of its own for the key. */
function isTaken(event: KeyboardEvent): boolean {
  const control = event.target as HTMLElement;
  // The speed of time is changed in mid-game, so its list keeps only the key that opens it.
  if (control.id === "rate") return event.code === "Enter";
  if (control.matches("input[type=text], input[type=number], select, #map")) return true;
  if (event.code.startsWith("Arrow"))
    return control.matches("input[type=range], input[type=radio], [role=tab]");
  return (
    (event.code === "Space" || event.code === "Enter") &&
    control.matches("button, input, a, summary")
  );
}

export function watchKeyboard(stage: Stage): void {
  const pressButton = (event: KeyboardEvent, down: boolean) => {
    const index = +(/^Digit([1-9])$/.exec(event.code)?.[1] ?? 0);
    if (index && index <= stage.timeline.boards[0].target.buttons.length)
      stage.send(0, (board) => board.button(index, down));
  };
  addEventListener("keydown", (event) => {
    if (event.code === "Escape") return focusDevices();
    if (event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    const [intent, player] = INTENTS[event.code] ?? [];
    const shortcut = SHORTCUTS[event.code];
    if (intent) event.preventDefault();
    if (shortcut) stage[shortcut]();
    else if (event.repeat) return;
    else if (intent) stage.express(intent, player!);
    else pressButton(event, true);
  });
  addEventListener("keyup", (event) => isTaken(event) || pressButton(event, false));
  // After a click on a switch or a button, the keys should play again and not work that control.
  addEventListener("click", (event) => {
    const clicked = (event.target as HTMLElement).closest("button, label, input");
    if (event.detail && clicked)
      setTimeout(
        () =>
          document.activeElement?.matches("input[type=text], input[type=number], select, #map") ||
          focusDevices(),
      );
  });
}
