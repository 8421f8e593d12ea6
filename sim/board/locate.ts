import { sourcesAt, type ProgramMap } from "../../firmware/compiler/output/program-map";
import { expandTokens } from "../../firmware/compiler/output/tokens";
import { fromBinary } from "../../firmware/formats/bytes";
import { crc32 } from "../../firmware/formats/crc";
import { INDEX_NAME } from "../../firmware/formats/storage";

/** Once expanded, a piece of code no longer says where it lay. So it goes by its length and its checksum. */
export const squeezedName = (code: string): string =>
  `${INDEX_NAME}+${code.length}-${crc32(fromBinary(code))}`;

function startOf(text: string, piece: string): number {
  if (!piece.includes("-")) return +piece;
  const isThere = (at: number) =>
    text[at] === "(" && squeezedName(text.substr(at, parseInt(piece))).endsWith(`+${piece}`);
  return [...text].findIndex((_, at) => isThere(at));
}

/** V8 ran the text from `start` on with its tokens spelt out, so its columns run ahead of the file's. */
function offsetOf(text: string, start: number, column: number): number {
  let offset = start;
  for (let left = column - 1; left > 0 && offset >= 0 && offset < text.length; offset++)
    if ((left -= expandTokens(text[offset]).length) < 0) break;
  return offset;
}

/** The TypeScript locations, innermost first, of a stack trace from a virtual board. */
export function locate(stack: string, programMap: string): string[] {
  const map = JSON.parse(programMap) as ProgramMap;
  // Each file is one line. A piece of one is named by the file and the column where it starts.
  return [...stack.matchAll(/(adder\.[\w.]+)(?:\+([\d-]+))?:\d+:(\d+)/g)]
    .flatMap(([, file, piece = "0", column]) => {
      const { text } = map.files[file];
      return sourcesAt(map, file, offsetOf(text, startOf(text, piece), +column));
    })
    .map(({ place }) => place);
}
