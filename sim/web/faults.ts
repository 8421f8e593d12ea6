// Shows what the firmware throws, with its place in the TypeScript.
import { locate } from "../board/locate";
import { byId } from "./dom";
import type { Stage } from "./stage";

export function showFault(heading: string, detail: string): void {
  byId("fault-heading").textContent = heading;
  byId("fault-detail").textContent = detail;
  byId("fault").hidden = false;
}

export function watchFaults(stage: Stage): void {
  let shown: Error | undefined;
  stage.addEventListener("scene", () => (byId("fault").hidden = true));
  stage.addEventListener("frame", () => {
    const board = stage.timeline.boards.find(({ errors }) => errors.length);
    // The first error is the cause, and the rest are usually its echoes.
    const error = board?.errors[0];
    if (!error || error === shown) return;
    shown = error;
    const heading = `The firmware threw ${error.name}: ${error.message}`;
    showFault(heading, "");
    void fetch(`${board.target.id}.map.json`)
      .then((response) => response.text())
      .then((map) => showFault(heading, locate(error.stack ?? "", map).join("\n")));
  });
}
