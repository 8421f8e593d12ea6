import { expandTokens } from "../../firmware/compiler/output/tokens";
import { fromBinary, toBinary } from "../../firmware/formats/bytes";
import { COLD_NAME, HEADER_BYTES } from "../../firmware/formats/storage";

const MAX_NAME = 28;
const ERASED = 255;

/** The last such file's pieces. V8 compiles a string only once if it is given the very same again. */
let paged = { text: "", pieces: new Map<number, string>() };

/** Code whose pieces V8 can evaluate, and which say in a stack trace where in the file they came from. */
function traceable(text: string, name: string): string {
  if (paged.text !== text) paged = { text, pieces: new Map() };
  const { pieces } = paged;
  function substring(from: number, to: number): string {
    const key = from * text.length + to;
    if (!pieces.has(key))
      pieces.set(key, `${expandTokens(text.slice(from, to))}\n//# sourceURL=${name}+${from}`);
    return pieces.get(key)!;
  }
  return Object.assign(new String(text), { substring }) as string;
}

/** Espruino's Storage module. */
export class Storage {
  readonly files = new Map<string, Uint8Array>();
  /** Called at each step of a write: the old file erased, the new one blank, its data written. */
  onStep?: (name: string) => void;
  /** Called once a file's last byte is there. */
  onWritten?: (name: string) => void;
  onCompacted?: (moved: string[]) => void;
  /** An erased file keeps its room until a compaction, which moves every file that lies after it. */
  private trashBytes = 0;
  private displaced: string[] = [];

  constructor(public capacity: number) {}

  list(): string[] {
    return [...this.files.keys()];
  }

  read(name: string, offset = 0, length = Infinity): string | undefined {
    const bytes = this.files.get(name);
    const text = bytes && toBinary(bytes.subarray(offset, offset + length));
    return text && name === COLD_NAME && length === Infinity ? traceable(text, name) : text;
  }

  readArrayBuffer(name: string): ArrayBufferLike | undefined {
    const bytes = this.files.get(name);
    return bytes && new Uint8Array(bytes).buffer;
  }

  readJSON(name: string): unknown {
    try {
      return JSON.parse(this.read(name)!);
    } catch {
      return undefined;
    }
  }

  getStats(): { freeBytes: number; trashBytes: number } {
    const used = [...this.files.values()].reduce(
      (sum, bytes) => sum + bytes.length + HEADER_BYTES,
      0,
    );
    return { freeBytes: this.capacity - used - this.trashBytes, trashBytes: this.trashBytes };
  }

  compact(): void {
    const moved = this.list().filter((name) => this.displaced.includes(name));
    this.trashBytes = 0;
    this.displaced = [];
    this.onCompacted?.(moved);
  }

  erase(name: string): void {
    const [file, names] = [this.files.get(name), this.list()];
    if (!file) return;
    this.trashBytes += file.length + HEADER_BYTES;
    this.displaced = [...new Set([...this.displaced, ...names.slice(names.indexOf(name))])];
    this.files.delete(name);
    this.onStep?.(name);
  }

  private create(name: string, length: number): void {
    const lacking = () => length + HEADER_BYTES - this.getStats().freeBytes;
    if (lacking() > 0 && lacking() <= this.trashBytes) this.compact();
    if (lacking() > 0) return;
    this.files.set(name, new Uint8Array(length).fill(ERASED));
    if (this.trashBytes && !this.displaced.includes(name)) this.displaced.push(name);
  }

  write(longName: string, data: string | Uint8Array, offset = 0, size = 0): boolean {
    const name = longName.slice(0, MAX_NAME);
    const bytes = typeof data === "string" ? fromBinary(data) : data;
    // The firmware takes as many bytes as such an array has elements.
    if (bytes.BYTES_PER_ELEMENT > 1) throw new Error("Storage would cut a wider array short");
    if (!offset) {
      const length = size || bytes.length;
      if (!length) throw new Error("Can't create zero length file");
      this.erase(name);
      this.create(name, length);
      this.onStep?.(name);
    }
    const file = this.files.get(name);
    const end = offset + bytes.length;
    if (!file) throw new Error("Unable to find or create file");
    if (end > file.length) throw new Error("Too much data for file size");
    if (file.subarray(offset, end).some((byte) => byte !== ERASED))
      throw new Error("File already written with different data");
    file.set(bytes, offset);
    this.onStep?.(name);
    if (end === file.length) this.onWritten?.(name);
    return true;
  }
}
