// What each frame costs on the real interpreter, against the budgets.
import { useComputed } from "@preact/signals";
import { STACK_BYTES } from "../../../firmware/targets/budgets";
import type { Stage } from "./stage";

const BARS = 60;
const HEIGHT = 40;

interface Reading {
  value: number;
  budget?: number;
}

/** A bar for each frame, under a mark at its budget. The tallest are cut off at twice the latest mark. */
function Graph({
  id,
  title,
  unit,
  readings,
}: {
  id: string;
  title: string;
  unit: string;
  readings: Reading[];
}) {
  const { value, budget } = readings.at(-1) ?? { value: 0 };
  const highest = Math.max(1, ...readings.map((reading) => reading.value));
  const top = 1.1 * (budget ? Math.max(budget, Math.min(highest, 2 * budget)) : highest);
  const heightOf = (amount: number) => Math.min(amount / top, 1) * HEIGHT;
  const text = `${Math.round(value)}${budget ? ` of ${budget}` : ""} ${unit}`;
  return (
    <figure id={id}>
      <svg
        viewBox={`0 0 ${BARS} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title}: ${text}`}
      >
        {readings.map((reading, x) => (
          <g key={x}>
            <rect
              class={reading.value > reading.budget! ? "over" : "within"}
              x={x}
              y={HEIGHT - heightOf(reading.value)}
              width={0.8}
              height={HEIGHT}
            />
            {reading.budget && (
              <rect
                class="budget"
                x={x}
                y={HEIGHT - heightOf(reading.budget)}
                width={1}
                height={0.7}
              />
            )}
          </g>
        ))}
      </svg>
      <figcaption>
        {title} <span class="figure">{text}</span>
      </figcaption>
    </figure>
  );
}

export function Meters({ stage }: { stage: Stage }) {
  const all = useComputed(() => (void stage.beat.value, stage.scene.value!.frames?.())).value;
  if (!all) return null;
  const frames = all.slice(-BARS);
  const { id, ram } = stage.timeline.boards[0].target;
  return (
    <div id="meters">
      <Graph
        id="meter-time"
        title="Time"
        unit="ms"
        readings={frames.map(({ ms, budget }) => ({ value: ms, budget }))}
      />
      <Graph
        id="meter-ram"
        title="RAM"
        unit="blocks"
        readings={frames.map(({ blocks }) => ({ value: blocks, budget: ram }))}
      />
      <Graph
        id="meter-stack"
        title="Stack"
        unit="bytes"
        readings={frames.map(({ stack }) => ({ value: stack, budget: STACK_BYTES[id] }))}
      />
    </div>
  );
}
