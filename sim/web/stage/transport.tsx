// Pause, step, slow motion and rewind, with the counts of what the last frame drew.
import { useComputed } from "@preact/signals";
import { Button } from "../parts/controls";
import type { Stage } from "./stage";

const RATES = { "1×": 1, "½×": 0.5, "¼×": 0.25, "⅒×": 0.1 };
const STEP_MS = 200;

function Scrubber({ stage }: { stage: Stage }) {
  // While time runs it moves in steps, which spares the browser a layout in every frame.
  void useComputed(() => {
    void stage.beat.value;
    const { position, length, unit } = stage.timeline;
    return stage.paused.value || unit !== "ms"
      ? `${position}/${length}`
      : Math.floor(position / STEP_MS);
  }).value;
  const { position, length, unit } = stage.timeline;
  return (
    <span class="scrub">
      <input
        id="position"
        type="range"
        min={0}
        max={length}
        value={position}
        aria-label="Rewind"
        disabled={!stage.timeline.seek}
        onInput={(event) => stage.seek(event.currentTarget.valueAsNumber)}
      />
      <span id="clock" class="figure">
        {unit === "ms" ? `${(position / 1000).toFixed(1)} s` : `${position} / ${length}`}
      </span>
    </span>
  );
}

export function Transport({ stage }: { stage: Stage }) {
  const { shared, timeline } = stage.scene.value!;
  const game = useComputed(() => stage.status.value.game);
  const counts = useComputed(() => {
    void stage.beat.value;
    const [{ activity, lcd }] = stage.timeline.boards;
    const [pixels, calls] = lcd ? ["pixels", "draw calls"] : ["characters", "writes"];
    return activity ? `${activity.pixels} ${pixels}, ${activity.calls} ${calls}` : "";
  });
  return (
    <>
      <fieldset id="time" class="row" aria-label="Time" disabled={shared}>
        <Button
          id="back"
          title="Comma"
          what="rewind"
          disabled={!timeline.seek}
          run={() => stage.back()}
        >
          Back
        </Button>
        <Button id="pause" title="P" what="pause" run={() => stage.togglePause()}>
          {stage.paused.value ? "Run" : "Pause"}
        </Button>
        <Button id="step" title="Full stop" what="step" run={() => stage.step()}>
          Step
        </Button>
        <select
          id="rate"
          aria-label="Speed of time"
          value={stage.rate.value}
          onChange={(event) => (stage.rate.value = +event.currentTarget.value)}
        >
          {Object.entries(RATES).map(([face, rate]) => (
            <option key={face} value={rate}>
              {face}
            </option>
          ))}
        </select>
        <Scrubber stage={stage} />
      </fieldset>
      <p class="readout">
        <span id="game" class="figure">
          {game}
        </span>
        <span id="counts" class="figure">
          {counts}
        </span>
      </p>
    </>
  );
}
