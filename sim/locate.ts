import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";

/** What the build writes: the source map of the whole program, and where each file was cut from it. */
interface ProgramMap {
  map: string;
  origins: Record<string, [column: number, from: number][]>;
}

/** The TypeScript locations, innermost first, of a stack trace from a virtual board. */
export function locate(stack: string, programMap: string): string[] {
  const { map, origins } = JSON.parse(programMap) as ProgramMap;
  const trace = new TraceMap(map);
  // Each file is one line. A piece of one is named by the file and the column where it starts.
  return [...stack.matchAll(/(adder\.\w+\.js)(?:\+(\d+))?:\d+:(\d+)/g)].flatMap(
    ([, file, start = "0", at]) => {
      const inFile = +start + +at - 1;
      const [column, from] = origins[file].findLast(([first]) => first <= inFile)!;
      const place = originalPositionFor(trace, { line: 1, column: from + inFile - column });
      return place.source ? [`${place.source}:${place.line}:${place.column + 1}`] : [];
    },
  );
}
