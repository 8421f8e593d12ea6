import { sourcesAt, type ProgramMap } from "../../firmware/compiler/output/program-map";
import { expandTokens } from "../../firmware/compiler/output/tokens";

/** V8 ran the text from `start` on with its tokens spelt out, so its columns run ahead of the file's. */
function offsetOf(text: string, start: number, column: number): number {
  let offset = start;
  for (let left = column - 1; left > 0 && offset < text.length; offset++)
    if ((left -= expandTokens(text[offset]).length) < 0) break;
  return offset;
}

/** The TypeScript locations, innermost first, of a stack trace from a virtual board. */
export function locate(stack: string, programMap: string): string[] {
  const map = JSON.parse(programMap) as ProgramMap;
  // Each file is one line. A piece of one is named by the file and the column where it starts.
  return [...stack.matchAll(/(adder\.[\w.]+)(?:\+(\d+))?:\d+:(\d+)/g)]
    .flatMap(([, file, start = "0", column]) =>
      sourcesAt(map, file, offsetOf(map.files[file].text, +start, +column)),
    )
    .map(({ place }) => place);
}
