// A save's records, stars and daily games.
import { useMemo } from "preact/hooks";
import { NewerSave } from "../../../firmware/formats/saves";
import type { Files } from "../../../firmware/formats/storage";
import { starsIn, summarise, type Summary } from "../../../firmware/formats/summary";
import { MEDALS, MOST_MEDALS, targetOf } from "../../../src/app/features/daily/medals";
import { localSeconds } from "../local-time";

const WEEKS = 6;
const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/** The first day of 1970 was a Thursday. */
const FIRST_WEEKDAY = 3;
const DAY_MS = 86_400_000;

const dateOf = (day: number) => new Date(day * DAY_MS);

function Table({ heads, rows }: { heads: string[]; rows: (string | number)[][] }) {
  return (
    <table>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Daily({ days, bestStreak }: Summary) {
  const today = Math.floor((localSeconds() * 1000) / DAY_MS);
  const first = today - ((today + FIRST_WEEKDAY) % 7) - 7 * (WEEKS - 1);
  const shown = Array.from({ length: today - first + 1 }, (_, nth) => first + nth);
  const classOf = (day: number) => (days.has(day) ? `medal-${days.get(day)!.medals}` : "");
  const about = (day: number) => {
    const { score, medals } = days.get(day) ?? {};
    return `${dateOf(day).toISOString().slice(0, 10)}: ${score ?? "not played"} ${MEDALS[medals ?? 0]}`;
  };
  /** Days differ in their modes, so a bar is the score's share of the day's gold. */
  const heightOf = (day: number) =>
    days.has(day) ? 1 + Math.min((24 * days.get(day)!.score) / targetOf(day, MOST_MEDALS), 35) : 0;
  return (
    <>
      <h3>Daily games. Best streak: {bestStreak}</h3>
      <div class="calendar">
        {WEEKDAYS.map((name) => (
          <b key={name}>{name}</b>
        ))}
        {shown.map((day) => (
          <span key={day} class={classOf(day)} title={about(day)}>
            {dateOf(day).getUTCDate()} {MEDALS[days.get(day)?.medals ?? 0][0]}
          </span>
        ))}
      </div>
      <figure>
        <svg
          class="chart"
          viewBox={`0 0 ${4 * 7 * WEEKS} 36`}
          role="img"
          aria-label="Each day's best"
        >
          {shown.map((day, nth) => (
            <rect
              key={day}
              class={classOf(day)}
              x={4 * nth}
              y={36 - heightOf(day)}
              width={3}
              height={heightOf(day)}
            >
              <title>{about(day)}</title>
            </rect>
          ))}
          <line x1={0} x2={4 * 7 * WEEKS} y1={11} y2={11} />
        </svg>
        <figcaption>Each day's best. The line is its gold medal.</figcaption>
      </figure>
    </>
  );
}

function read(saves: Files): Summary | undefined {
  try {
    return summarise(saves);
  } catch (error) {
    if (error instanceof NewerSave) return undefined;
    throw error;
  }
}

export function ProgressView({ id, saves }: { id: string; saves: Files }) {
  const summary = useMemo(() => read(saves), [saves]);
  if (!summary) return <p id={id}>The save is from a newer Adder than this page.</p>;
  const { modes, days, games, foods, longest } = summary;
  const records = modes.flatMap(({ name, records }) =>
    records.map(({ arena, speed, score }) => [name, arena, speed, score]),
  );
  const starred = modes.filter(({ stars }) => stars.size);
  const levelsWith = (stars: Map<number, number>, count: number) =>
    [...stars.keys()]
      .filter((level) => stars.get(level) === count)
      .sort((a, b) => a - b)
      .join(", ");
  return (
    <div id={id} class="progress">
      {!modes.length && !days.size && <p>Nothing has been won here yet.</p>}
      {games > 0 && (
        <Table heads={["Games", "Foods", "Longest snake"]} rows={[[games, foods, longest]]} />
      )}
      {modes.length > 0 && (
        <Table
          heads={["Mode", "Best", "Stars"]}
          rows={modes.map(({ name, best, stars }) => [name, best || "", starsIn(stars) || ""])}
        />
      )}
      {records.length > 0 && <Table heads={["Mode", "Arena", "Speed", "Record"]} rows={records} />}
      {starred.length > 0 && (
        <Table
          heads={["Levels with", "★★★", "★★", "★"]}
          rows={starred.map(({ name, stars }) => [
            name,
            ...[3, 2, 1].map((count) => levelsWith(stars, count)),
          ])}
        />
      )}
      {days.size > 0 && <Daily {...summary} />}
    </div>
  );
}
