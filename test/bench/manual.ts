// The manual's tables of the committed figures.
import { format } from "prettier";
import type { Figures } from "./guard";
import { formatTable, shortfall, type Figure } from "./report";

export const MANUAL_PATH = new URL("../../docs/performance.md", import.meta.url);
const GENERATED = /(<!-- Written by `npm run bench -- --record`. -->\n)[^]*(\n<!-- End. -->)/;

const written = (value: number) => value.toLocaleString("en");
const nameOf = ({ what, unit }: Figure) => `${what}, ${unit}`;
const cellOf = (figure?: Figure) =>
  !figure ? "" : shortfall(figure) > 0 ? `**${written(figure.value)}**` : written(figure.value);

/** The usual budget, and then each other one with the parts that have it. */
function budgetsOf(row: [title: string, Figure][]): string {
  const titles = new Map<number, string[]>();
  for (const [title, { budget }] of row)
    if (budget) titles.set(budget, [...(titles.get(budget) ?? []), title]);
  return [...titles]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([budget, own], at) => written(budget) + (at ? ` on ${own.join(" and ")}` : ""))
    .join("; ");
}

/** Parts that have the same figures share a table, with a column each. */
function tablesOf(figures: Figures): string[] {
  const groups = new Map<string, [title: string, Figure[]][]>();
  for (const part of Object.entries(figures)) {
    const first = part[1][0].what;
    groups.set(first, [...(groups.get(first) ?? []), part]);
  }
  return [...groups.values()].map((parts) => {
    const names = new Set(parts.flatMap(([, own]) => own.map(nameOf)));
    const rows = [...names].map((name) => {
      const row = parts.map(
        ([title, own]) => [title, own.find((f) => nameOf(f) === name)] as const,
      );
      return {
        what: name,
        budget: budgetsOf(row.filter((cell): cell is [string, Figure] => !!cell[1])),
        ...Object.fromEntries(row.map(([title, figure]) => [title, cellOf(figure)])),
      };
    });
    return formatTable(rows);
  });
}

export function withTables(page: string, figures: Figures): Promise<string> {
  if (!GENERATED.test(page)) throw new Error("The page has no place for the tables.");
  const tables = `\n${tablesOf(figures).join("\n\n")}\n`;
  const made = page.replace(GENERATED, (_, head: string, tail: string) => head + tables + tail);
  return format(made, { parser: "markdown" });
}
