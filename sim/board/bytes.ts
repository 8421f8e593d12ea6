// Espruino's typed arrays and its calls on bytes, where V8 has none or a kinder one.
import { expandTokens } from "../../firmware/compiler/output/tokens";
import { fromBinary, toBinary } from "../../firmware/formats/bytes";
import { crc32 } from "../../firmware/formats/crc";
import { squeezedName } from "./locate";

/** Espruino's `subarray` does not stop at the array's end, so here it is an error to ask for more. */
export class Bytes extends Uint8Array {
  override subarray(from?: number, to = this.length) {
    if (to > this.length) throw new RangeError(`subarray to ${to} of ${this.length} bytes`);
    return super.subarray(from, to);
  }
}

/** As much of it as `mapInPlace` needs. */
export class Uint24Array {
  readonly buffer: ArrayBuffer;

  constructor(
    source: number | ArrayBuffer | Uint24Array,
    readonly byteOffset = 0,
  ) {
    if (source instanceof Uint24Array) this.buffer = source.buffer.slice(source.byteOffset);
    else this.buffer = typeof source === "number" ? new ArrayBuffer(3 * source) : source;
  }
}

const bytesOf = ({ buffer, byteOffset }: Uint24Array) => new Uint8Array(buffer, byteOffset);

function mapInPlace<Elements extends Uint8Array | Uint24Array>(
  from: Uint8Array,
  to: Elements,
  table: Elements,
): void {
  if (to instanceof Uint8Array) return to.set(from.map((value) => (table as Uint8Array)[value]));
  const [entries, made] = [bytesOf(table as Uint24Array), bytesOf(to)];
  from.forEach((value, at) => made.set(entries.subarray(3 * value, 3 * value + 3), 3 * at));
}

/** V8 compiles a string only once if it is given the very same again. */
const decoded = new Map<string, string>();
const MOST_DECODED = 2000;

/** It is used only for code, so it gives what V8 can evaluate, under a name for stack traces. */
function decodeUTF8(text: string): string {
  if (decoded.size > MOST_DECODED) decoded.clear();
  if (!decoded.has(text)) {
    const code = text.replace(/[\xc0-\xdf][^]|[\xe0-\xef][^]{2}/g, (sequence) =>
      String.fromCharCode(
        [...fromBinary(sequence)].reduce(
          (point, byte, nth) => (nth ? (point << 6) | (byte & 63) : byte & 31),
          0,
        ),
      ),
    );
    decoded.set(text, `${expandTokens(code)}\n//# sourceURL=${squeezedName(code)}`);
  }
  return decoded.get(text)!;
}

/** Members of `E`. */
export const BYTE_CALLS = {
  CRC32: (data: string | Uint8Array) =>
    crc32(data instanceof Uint8Array ? data : fromBinary(String(data))),
  mapInPlace,
  decodeUTF8,
  toString: (bytes: Uint8Array | ArrayBuffer) =>
    toBinary(bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes),
  toUint8Array: fromBinary,
  toArrayBuffer: (text: string) => new Uint8Array(fromBinary(text)).buffer,
};
