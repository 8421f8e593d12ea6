// The watch's surroundings: its theme, its lock, its tilt and its saves.
import { byId, input, onClick, say } from "./dom";
import { remember } from "./store";
import type { Workshop } from "./workshop";

/** The rate of the real accelerometer. */
const ACCEL_MS = 80;

export function setUpSwitches(workshop: Workshop): void {
  const { stage } = workshop;
  const board = () => stage.timeline.boards[0];
  const tilt = () => [-input("tilt-x").valueAsNumber, -input("tilt-y").valueAsNumber];

  input("overlay").addEventListener("change", () => stage.paint(true));
  input("dark").addEventListener("change", () => {
    // A watch's theme changes in its own settings, so the game is left and started again.
    workshop.dark = input("dark").checked;
    workshop.play();
  });
  input("locked").addEventListener("change", () => {
    const { checked } = input("locked");
    stage.send(0, ({ bangle }) => bangle?.setLocked(checked));
  });
  onClick(
    "level-out",
    "level the watch",
    () => (input("tilt-x").value = input("tilt-y").value = "0"),
  );
  setInterval(() => {
    const [x, y] = tilt();
    if (!stage.paused && board().bangle?.hasListeners("accel"))
      stage.send(0, (watch) => watch.tilt(x, y));
  }, ACCEL_MS);

  onClick("reset", "reset the saves", () => {
    const { id, name } = board().target;
    if (!confirm(`Erase the records, settings and saved game of the simulated ${name}?`)) return;
    stage.show(() => {
      remember(`saves.${id}`, {});
      return workshop.playScene();
    });
    say(`The saves of ${name} are erased.`);
  });

  stage.addEventListener("scene", () => {
    byId<HTMLFieldSetElement>("watch").disabled = !board().bangle;
    byId<HTMLFieldSetElement>("tilt").disabled = board().target.touch !== "full";
    input("dark").checked = !!board().lcd?.theme.dark;
  });
  stage.addEventListener("frame", () => (input("locked").checked = !!board().bangle?.locked));
}
