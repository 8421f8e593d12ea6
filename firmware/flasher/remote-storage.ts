// The device's Storage, seen through its console. Every transfer is checked by CRC.
import { fromBase64, toBase64 } from "../formats/bytes";
import { crc32 } from "../formats/crc";
import { UserError } from "../formats/errors";
import { DeviceError, WRITE_MS, type Repl } from "./repl";

/** With its base64 and its command, a chunk stays under the 1 kB that Espruino buffers. */
const CHUNK = 480;
const STORAGE = 'require("Storage")';

export interface Stat {
  size: number;
  crc: number;
}

export const matches = (stat: Stat | undefined, bytes: Uint8Array) =>
  stat?.size === bytes.length && stat.crc === crc32(bytes);

export class RemoteStorage {
  constructor(private repl: Repl) {}

  private call<T>(method: string, name: string, rest = "", patience?: number): Promise<T> {
    return this.repl.ask(`${STORAGE}.${method}(${JSON.stringify(name)}${rest})`, patience);
  }

  list(): Promise<string[]> {
    return this.repl.ask(
      `${STORAGE}.list().filter(function(n){return n[0]=="."||n.substr(0,6)=="adder."})`,
      WRITE_MS,
    );
  }

  async stat(name: string): Promise<Stat | undefined> {
    const describe = "function(d){return d&&{size:d.length,crc:E.CRC32(d)}}";
    const stat = await this.repl.ask<Stat | null>(
      `(${describe})(${STORAGE}.read(${JSON.stringify(name)}))`,
    );
    return stat ? { size: stat.size, crc: stat.crc >>> 0 } : undefined;
  }

  /** Bytes that are free, or will be once Storage has been compacted. */
  async room(): Promise<number> {
    const stats = await this.repl.ask<{ freeBytes: number; trashBytes: number }>(
      `${STORAGE}.getStats()`,
      WRITE_MS,
    );
    return stats.freeBytes + stats.trashBytes;
  }

  async read(name: string): Promise<Uint8Array | undefined> {
    const stat = await this.stat(name);
    if (!stat) return undefined;
    const bytes = new Uint8Array(stat.size);
    for (let at = 0; at < stat.size; at += CHUNK) {
      const chunk = await this.repl.ask<string>(
        `btoa(${STORAGE}.read(${JSON.stringify(name)},${at},${CHUNK}))`,
      );
      bytes.set(fromBase64(chunk).subarray(0, stat.size - at), at);
    }
    if (!matches(stat, bytes))
      throw new UserError(`${name} was damaged on its way from the device.`);
    return bytes;
  }

  async write(name: string, bytes: Uint8Array, onChunk?: (size: number) => void): Promise<void> {
    await this.erase(name);
    for (let at = 0; at < bytes.length; at += CHUNK) {
      const chunk = bytes.subarray(at, at + CHUNK);
      try {
        await this.call(
          "write",
          name,
          `,atob("${toBase64(chunk)}"),${at},${bytes.length}`,
          WRITE_MS,
        );
      } catch (error) {
        const full =
          error instanceof DeviceError && error.message.includes("Unable to find or create");
        throw full ? new UserError(`Storage is full: there is no room for ${name}.`) : error;
      }
      onChunk?.(chunk.length);
    }
  }

  /** Writes a file and checks it, unless the device has just that already. */
  async put(name: string, bytes: Uint8Array): Promise<void> {
    if (matches(await this.stat(name), bytes)) return;
    await this.write(name, bytes);
    await this.verify(name, bytes);
  }

  async verify(name: string, bytes: Uint8Array): Promise<void> {
    if (!matches(await this.stat(name), bytes))
      throw new UserError(`${name} on the device fails its CRC check.`);
  }

  erase(name: string): Promise<void> {
    return this.call("erase", name, "", WRITE_MS);
  }
}
