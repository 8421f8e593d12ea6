// The device's Storage, seen through its console. Every transfer is checked by CRC.
import { fromBase64, toBinary } from "../formats/bytes";
import { crc32 } from "../formats/crc";
import { UserError } from "../formats/errors";
import type { Files } from "../formats/storage";
import { Packet, packetOf } from "./packets";
import { WRITE_MS, type Repl } from "./repl";

const READ_BYTES = 768;
/** The device holds a packet in RAM, and then on its stack. */
const MOST_PACKET_BYTES = 1024;
/** Even at a quarter of a second for each write, this many arrive in time. */
const PIECES_A_PACKET = 16;
/** After a packet has come too slowly, the file is sent again in packets this many times smaller. */
const SHRINKINGS = [1, 4];
const HEAD_BYTES = packetOf(Packet.Data, "").length;

const STORAGE = 'require("Storage")';
const OURS = `${STORAGE}.list().filter(function(n){return n[0]=="."||n.substr(0,6)=="adder."})`;
const DESCRIBE = `function(n){var d=${STORAGE}.read(n);return d&&[n,d.length,E.CRC32(d)]}`;

export interface Stat {
  size: number;
  crc: number;
}

/** By the names of the files that are there. */
export type Stats = Record<string, Stat | undefined>;

export const matches = (stat: Stat | undefined, bytes: Uint8Array) =>
  stat?.size === bytes.length && stat.crc === crc32(bytes);

export class RemoteStorage {
  constructor(private repl: Repl) {}

  /** Of some files; or else of all that are Adder's, or that run at power-on. */
  async stats(names?: string[]): Promise<Stats> {
    const found = await this.repl.ask<([string, number, number] | null)[]>(
      `${names ? JSON.stringify(names) : OURS}.map(${DESCRIBE})`,
      WRITE_MS,
    );
    return Object.fromEntries(
      found.flatMap((each) => (each ? [[each[0], { size: each[1], crc: each[2] >>> 0 }]] : [])),
    );
  }

  /** Bytes that are free, or will be once Storage has been compacted. */
  async room(): Promise<number> {
    const stats = await this.repl.ask<{ freeBytes: number; trashBytes: number }>(
      `${STORAGE}.getStats()`,
      WRITE_MS,
    );
    return stats.freeBytes + stats.trashBytes;
  }

  /** Those of some files that are there. `known` saves asking which. */
  async readAll(names: string[], known?: Stats): Promise<Files> {
    const stats = known ?? (await this.stats(names));
    const files: Files = {};
    for (const name of names) if (stats[name]) files[name] = await this.fetch(name, stats[name]);
    return files;
  }

  async read(name: string): Promise<Uint8Array | undefined> {
    return (await this.readAll([name]))[name];
  }

  private async fetch(name: string, stat: Stat): Promise<Uint8Array> {
    const bytes = new Uint8Array(stat.size);
    for (let at = 0; at < stat.size; at += READ_BYTES) {
      const chunk = await this.repl.ask<string>(
        `btoa(${STORAGE}.read(${JSON.stringify(name)},${at},${READ_BYTES}))`,
      );
      bytes.set(fromBase64(chunk).subarray(0, stat.size - at), at);
    }
    if (!matches(stat, bytes))
      throw new UserError(`${name} was damaged on its way from the device.`);
    return bytes;
  }

  /** The firmware acknowledges a packet even if it could not write it, so `verify` must follow. */
  async write(name: string, bytes: Uint8Array, onSent?: (size: number) => void): Promise<void> {
    let told = 0;
    const tell = (sent: number) => sent > told && (onSent?.(sent - told), (told = sent));
    for (const shrinking of SHRINKINGS) {
      const piece = this.repl.pieceBytes ?? MOST_PACKET_BYTES;
      const pieces = Math.min(PIECES_A_PACKET, Math.floor(MOST_PACKET_BYTES / piece));
      const size = Math.ceil((piece * pieces) / shrinking) - HEAD_BYTES;
      if (await this.send(name, bytes, size, tell)) return;
      await this.repl.interrupt();
    }
    throw new UserError(`The link is too slow to carry ${name}. Bring the device closer.`);
  }

  /** Returns whether the device took every packet. */
  private async send(name: string, bytes: Uint8Array, size: number, tell: (sent: number) => void) {
    const head = JSON.stringify({ fn: name, s: bytes.length });
    if (!(await this.repl.deliver(packetOf(Packet.File, head)))) return false;
    for (let at = 0; at < bytes.length; at += size) {
      const part = bytes.subarray(at, at + size);
      if (!(await this.repl.deliver(packetOf(Packet.Data, toBinary(part))))) return false;
      tell(at + part.length);
    }
    return true;
  }

  /** Writes a file and checks it, unless the device has just that already. */
  async put(name: string, bytes: Uint8Array): Promise<void> {
    if (matches((await this.stats([name]))[name], bytes)) return;
    await this.write(name, bytes);
    await this.verify({ [name]: bytes });
  }

  async verify(files: Files): Promise<void> {
    const stats = await this.stats(Object.keys(files));
    for (const [name, bytes] of Object.entries(files)) {
      if (!stats[name]) throw new UserError(`Storage is full: there is no room for ${name}.`);
      if (!matches(stats[name], bytes))
        throw new UserError(`${name} on the device fails its CRC check.`);
    }
  }

  /** In that order. */
  async erase(names: string[]): Promise<void> {
    if (names.length)
      await this.repl.ask(
        `${JSON.stringify(names)}.forEach(function(n){${STORAGE}.erase(n)})`,
        WRITE_MS,
      );
  }
}
