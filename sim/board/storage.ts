import { fromBinary, toBinary } from "../../firmware/tools/text";

const MAX_NAME = 28;
const HEADER_BYTES = 32;

/** Espruino's Storage module. */
export class Storage {
  readonly files = new Map<string, Uint8Array>();
  /** Called at each step of a write: the old file erased, the new one blank, its data written. */
  onStep?: (name: string) => void;

  constructor(public capacity: number) {}

  list(): string[] {
    return [...this.files.keys()];
  }

  read(name: string): string | undefined {
    const bytes = this.files.get(name);
    return bytes && toBinary(bytes);
  }

  readArrayBuffer(name: string): ArrayBufferLike | undefined {
    const bytes = this.files.get(name);
    return bytes && Uint8Array.from(bytes).buffer;
  }

  readJSON(name: string): unknown {
    try {
      return JSON.parse(this.read(name)!);
    } catch {
      return undefined;
    }
  }

  getFree(): number {
    return [...this.files.values()].reduce((free, bytes) => free - bytes.length - HEADER_BYTES, this.capacity);
  }

  /** Nothing here is ever waiting to be reclaimed. */
  compact(): void {}

  erase(name: string): void {
    if (this.files.delete(name)) this.onStep?.(name);
  }

  write(longName: string, data: string | Uint8Array, offset = 0, size = 0): boolean {
    const name = longName.slice(0, MAX_NAME);
    const bytes = typeof data === "string" ? fromBinary(data) : data;
    if (!offset) {
      const length = size || bytes.length;
      if (!length) throw new Error("Can't create zero length file");
      this.erase(name);
      if (length + HEADER_BYTES <= this.getFree()) this.files.set(name, new Uint8Array(length).fill(255));
      this.onStep?.(name);
    }
    const file = this.files.get(name);
    if (!file) throw new Error("Unable to find or create file");
    file.set(bytes, offset);
    this.onStep?.(name);
    return true;
  }
}
