// Pause, step, slow motion and rewind, with the counts of what each frame drew.
import { byId, input, onClick } from "./dom";
import type { Stage } from "./stage";

const BACK_MS = 1000;

export function setUpTransport(stage: Stage): void {
  const slider = input("position");
  /** Moving by hand stops the clock. */
  const move = (action: () => void) => {
    stage.paused = true;
    action();
    stage.paint(true);
  };
  onClick("pause", "pause", () => (stage.paused = !stage.paused));
  onClick("step", "step", () => move(() => stage.timeline.step()));
  onClick("back", "rewind", () =>
    move(() =>
      stage.timeline.seek(stage.timeline.position - (stage.timeline.unit === "ms" ? BACK_MS : 1)),
    ),
  );
  slider.addEventListener("input", () => move(() => stage.timeline.seek(slider.valueAsNumber)));
  byId("rate").addEventListener("change", () => {
    stage.rate = +input("rate").value;
  });

  stage.addEventListener("scene", () => {
    byId<HTMLFieldSetElement>("time").disabled = !!stage.scene.shared;
    byId("scene").hidden = !stage.scene.title;
    byId("scene-title").textContent = stage.scene.title ?? "";
  });
  stage.addEventListener("frame", () => {
    const { position, length, unit, boards } = stage.timeline;
    const state = boards[0].adder?.state();
    const [pixels, calls] = boards[0].lcd ? ["pixels", "draw calls"] : ["characters", "writes"];
    slider.max = String(length);
    slider.valueAsNumber = position;
    setText("pause", stage.paused ? "Run" : "Pause");
    setText(
      "clock",
      unit === "ms" ? `${(position / 1000).toFixed(1)} s` : `${position} / ${length}`,
    );
    setText(
      "game",
      state && state.screen !== "menu"
        ? `${state.mode}, ${state.screen}, tick ${state.tick}, score ${state.score}`
        : (state?.screen ?? "closed"),
    );
    setText("counts", `${stage.counts.pixels} ${pixels}, ${stage.counts.calls} ${calls}`);
  });
}

/** Setting the same text again would cancel a click that is under way on it. */
function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
