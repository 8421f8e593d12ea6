// What a part of the benchmark has found, and how that is printed.

export interface Figure {
  what: string;
  value: number;
  unit: string;
  /** One with none is still held to its committed value. */
  budget?: number;
  /** More is better. */
  isFloor?: boolean;
  /** Where the value was found. */
  note?: string;
}

export type Table = Record<string, string | number>[];

export interface Report {
  title: string;
  figures: Figure[];
  /** What lies behind the figures. */
  details: Table;
  profile?: Table;
}

/** By how much it misses its budget, if that is more than 0. */
export const shortfall = ({ value, budget = value, isFloor }: Figure): number =>
  +(isFloor ? budget - value : value - budget).toFixed(1);

export function missesIn({ title, figures }: Report): string[] {
  return figures
    .filter((figure) => shortfall(figure) > 0)
    .map(
      ({ what, value, unit, budget }) => `${title}, ${what}: ${value} ${unit} against ${budget}`,
    );
}

export function formatTable(rows: Table): string {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  return lines
    .toSpliced(1, 0, rule)
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}

export function formatReport({ title, figures, details, profile = [] }: Report): string {
  const summary = figures.map((figure) => ({
    what: figure.what,
    measured: `${figure.value} ${figure.unit}`,
    budget: figure.budget ?? "",
    result: shortfall(figure) > 0 ? `missed by ${shortfall(figure)}` : "",
    where: figure.note ?? "",
  }));
  const tables = [summary, details, profile].filter((table) => table.length).map(formatTable);
  return [`## ${title}`, ...tables].join("\n\n");
}

/** The one with the largest value. */
export function worstOf<T>(items: T[], value: (item: T) => number): T {
  return items.reduce((worst, item) => (value(item) > value(worst) ? item : worst));
}
