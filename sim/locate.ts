import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";

/** The TypeScript locations, innermost first, of a stack trace through the built program. */
export function locate(stack: string, sourceMap: string): string[] {
  const map = new TraceMap(sourceMap);
  // The program is one line, however many the wrapper has put before it.
  return [...stack.matchAll(/adder\.app\.js:\d+:(\d+)/g)].flatMap(([, column]) => {
    const { source, line, column: at } = originalPositionFor(map, { line: 1, column: +column - 1 });
    return source ? [`${source}:${line}:${at + 1}`] : [];
  });
}
