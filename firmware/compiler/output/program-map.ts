// From a place in a built program to its place in the TypeScript.
import type { Writer } from "./writer";
import type { Place } from "../tree";

export interface Source {
  /** As file:line:column. */
  place: string;
  /** The function there, if any. */
  within?: string;
}

export interface FileMap {
  /** As it is stored: one line, which may be tokenised. */
  text: string;
  /** From each offset on, the text comes from this index into `sources`. */
  marks: [offset: number, source: number][];
}

export interface ProgramMap {
  files: Record<string, FileMap>;
  /** Each is a place, and then the calls that it was inlined at, innermost first. */
  sources: Source[][];
}

/** What the build itself wrote is on no line. */
export function sourcesOf({ file, line, column, within, via }: Place): Source[] {
  const own = line ? [{ place: `${file}:${line}:${column}`, within }] : [];
  return via ? [...own, ...sourcesOf(via)] : own;
}

export function mapOf(code: Record<string, Writer>): ProgramMap {
  const map: ProgramMap = { files: {}, sources: [] };
  const indexes = new Map<Place, number>();
  for (const [name, { text, pieces }] of Object.entries(code)) {
    const marks: FileMap["marks"] = [];
    for (const { at, place } of pieces) {
      if (!indexes.has(place)) indexes.set(place, map.sources.push(sourcesOf(place)) - 1);
      if (marks.at(-1)?.[1] !== indexes.get(place)) marks.push([at, indexes.get(place)!]);
    }
    map.files[name] = { text, marks };
  }
  return map;
}

export function sourcesAt(map: ProgramMap, file: string, offset: number): Source[] {
  const mark = map.files[file]?.marks.findLast(([from]) => from <= offset);
  return mark ? map.sources[mark[1]] : [];
}
