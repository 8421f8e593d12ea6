// What a build has done, in words: for `adder build --explain`, and for one that is over its budget.
import { CONFIG_NAME } from "../formats/config";
import { sizeOf } from "../formats/storage";
import type { Span } from "../compiler/output/writer";
import { describePlace } from "../compiler/refusal";
import type { Func } from "../compiler/tree";
import { roomOn } from "./room";
import { costsOf, savedExactly, sizesOf, type Build, type Sizes } from "./sizes";

const MOST_LISTED = 8;
/** A record that is used less often than this gains little from being flattened. */
const BUSY_RECORD = 10;
const PLACES = ["RAM", "flash", "paged", "squeezed"];

type Row = [bytes: number | string, text: string];

function section(heading: string, rows: Row[]): string[] {
  const lines = rows.map(([bytes, text]) => `${String(bytes).padStart(8)}  ${text}`);
  return rows.length ? [heading, ...lines] : [];
}

const largestFirst = (sizes: Sizes) =>
  Object.entries(sizes)
    .filter(([, bytes]) => bytes > 0)
    .sort(([, a], [, b]) => b - a);

const costRows = ({ target }: Build, savedBy: Build["savedBy"]): Row[] =>
  costsOf(target, savedBy).map(({ kind, name, bytes }) => [bytes, `${kind} ${name}`]);

function wholeRecordLines({ wholeRecords }: Build): string[] {
  return [...wholeRecords]
    .filter(([{ reads }]) => reads >= BUSY_RECORD)
    .map(
      ([{ name, reads }, place]) =>
        `${describePlace(place)}: this needs \`${name}\` as an object, so each of its ${reads} uses ` +
        "costs more bytes and time than a variable would. Name the fields that you need here.",
    );
}

/** `before` is from the last build that fitted. */
export function describeExcess(build: Build, before?: Sizes): string {
  const { id, budget } = build.target;
  const sizes = sizesOf(build);
  const growth = Object.fromEntries(
    Object.entries(sizes).map(([part, bytes]) => [part, bytes - (before?.[part] ?? 0)]),
  );
  const grown = before ? largestFirst(growth) : [];
  const rows = (parts: [string, number][], sign = "") =>
    parts.slice(0, MOST_LISTED).map(([part, bytes]): Row => [sign + bytes, part]);
  return [
    `${id} is ${sizeOf(build.files) - budget} bytes over its budget of ${budget}.`,
    ...(grown.length
      ? section("What grew since the last build in dist/:", rows(grown, "+"))
      : section(
          "No build in dist/ shows what grew. The largest parts:",
          rows(largestFirst(sizes)),
        )),
    ...wholeRecordLines(build),
    ...section(
      `What could be left out, with "modes" or "features" in ${CONFIG_NAME}, and a low estimate of the bytes saved:`,
      costRows(build, build.savedBy),
    ),
  ].join("\n");
}

const encloses = (outer: Span, inner: Span) =>
  outer !== inner && outer.start <= inner.start && inner.end <= outer.end;

/** Each function that was written out. Its bytes leave out those of the functions inside it. */
function functionsOf({ code, paged }: Build) {
  return Object.values(code).flatMap(({ spans, stored }) =>
    spans.map((span) => {
      const inner = spans.filter((other) => encloses(span, other));
      const nearest = inner.filter((each) => !inner.some((other) => encloses(other, each)));
      const bytes = nearest.reduce(
        (left, { start, end }) => left - (end - start),
        span.end - span.start,
      );
      const isPaged = spans.some(
        (root) => paged.includes(root.func) && (root === span || encloses(root, span)),
      );
      const place = stored < 1 ? "squeezed" : isPaged ? "paged" : "flash";
      return {
        func: span.func,
        bytes: Math.round(stored * bytes),
        place: span.inRam ? "RAM" : place,
      };
    }),
  );
}

function inlinedNames(build: Build): string[] {
  const written = new Set(functionsOf(build).map(({ func }) => func.name));
  const names = Object.values(build.code)
    .flatMap(({ pieces }) => pieces)
    .flatMap(({ place }) =>
      place.via && place.within && !written.has(place.within) ? place.within : [],
    );
  return [...new Set(names)].sort();
}

export function explain(build: Build): string {
  const functions = functionsOf(build).sort(
    (a, b) => PLACES.indexOf(a.place) - PLACES.indexOf(b.place) || b.bytes - a.bytes,
  );
  const width = Math.max(...functions.map(({ func }) => func.name.length));
  const sourceOf = ({ place: { file, line } }: Func) => (line ? `${file}:${line}` : "");
  const reach = Math.max(...functions.map(({ func }) => sourceOf(func).length));
  const rows = functions.map(({ func, bytes, place }): Row => {
    const name = (func.name || "(top level)").padEnd(width);
    const why = func.table ? "it is a table that is seldom read" : (func.reason ?? "");
    return [
      bytes,
      `${place.padEnd(8)}  ${name}  ${sourceOf(func).padEnd(reach)}  ${why}`.trimEnd(),
    ];
  });
  const inlined = inlinedNames(build);
  return [
    ...section(
      `The files of ${build.target.id}, in bytes:`,
      Object.entries(build.files).map(([name, bytes]) => [bytes.length, name]),
    ),
    ...section("Its functions, where each lives, and why:", rows),
    `Its variables and the functions that stay defined take about ${build.blocks} blocks of RAM, of the ${roomOn(build.target).room.lasting} that they may.`,
    ...(inlined.length ? [`Inlined into their callers: ${inlined.join(", ")}.`] : []),
    ...wholeRecordLines(build),
    ...section(
      "What each mode and feature costs:",
      costRows(build, (smaller) => savedExactly(build, smaller)),
    ),
  ].join("\n");
}
