// Holds the benchmark's figures to those that are committed.
import { readFileSync } from "node:fs";
import { shortfall, type Figure, type Report } from "./report";

export const FIGURES_PATH = new URL("figures.json", import.meta.url);
/** How much worse than the committed one a figure may be, while it is within its budget. */
const SLACK = 0.1;

/** By the title of their part. */
export type Figures = Record<string, Figure[]>;

export const readFigures = (): Figures => JSON.parse(readFileSync(FIGURES_PATH, "utf8")) as Figures;

/** The committed figures, with those of some reports in their places. */
export function withReports(committed: Figures, reports: Report[]): Figures {
  const fresh = reports
    .filter(({ figures }) => figures.length)
    .map(({ title, figures }) => [title, figures.map(({ note: _note, ...kept }) => kept)] as const);
  return { ...committed, ...Object.fromEntries(fresh) };
}

function faultOf(figure: Figure, committed?: Figure): string | undefined {
  if (!committed) return "has no committed figure";
  const worse = (figure.value - committed.value) * (figure.isFloor ? -1 : 1);
  if (worse > 0 && shortfall(figure) > 0)
    return `is over its budget of ${figure.budget}, and worse than the committed ${committed.value}`;
  return worse > SLACK * committed.value
    ? `is more than a tenth worse than the committed ${committed.value}`
    : undefined;
}

export function faultsIn({ title, figures }: Report, committed: Figures): string[] {
  return figures.flatMap((figure) => {
    const { what, value, unit } = figure;
    const fault = faultOf(
      figure,
      committed[title]?.find((each) => each.what === what),
    );
    return fault ? `${title}, ${what}: ${value} ${unit} ${fault}` : [];
  });
}
