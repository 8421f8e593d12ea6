// The firmware's end of its packets, as far as they write files.
import { LENGTH_MASK, Packet, PACKET_MS, REFUSED, TAKEN } from "../../firmware/flasher/packets";
import type { Storage } from "./storage";

export class PacketReader {
  /** What has come of the packet, after its start. */
  private received?: string;
  private timer = 0;
  private file?: { fn: string; s: number; at: number };

  constructor(
    private storage: Storage,
    private print: (text: string) => void,
    private clock: { after(ms: number, action: () => void): number; cancel(id: number): void },
  ) {}

  get isOpen(): boolean {
    return this.received !== undefined;
  }

  open(): void {
    this.received = "";
    this.timer = this.clock.after(PACKET_MS, () => this.close(REFUSED));
  }

  take(character: string): void {
    const text = (this.received += character);
    const head = (text.charCodeAt(0) << 8) | text.charCodeAt(1);
    if (text.length < 2 || text.length - 2 < (head & LENGTH_MASK)) return;
    const kind: Packet = head & ~LENGTH_MASK;
    if (kind === Packet.File) this.openFile(text.slice(2));
    else if (kind === Packet.Data && this.file) this.write(this.file, text.slice(2));
    else this.close(REFUSED);
  }

  private openFile(json: string): void {
    try {
      this.file = { ...(JSON.parse(json) as { fn: string; s: number }), at: 0 };
    } catch {
      this.file = undefined;
    }
    this.close(this.file?.s ? TAKEN : REFUSED);
  }

  /** The firmware acknowledges it even if the write fails. */
  private write(file: NonNullable<typeof this.file>, data: string): void {
    const { fn, s, at } = file;
    if ((file.at += data.length) >= s) this.file = undefined;
    try {
      this.storage.write(fn, data, at, s);
      this.close(TAKEN);
    } catch (error) {
      this.close(`${TAKEN}Uncaught ${String(error)}\r\n`);
    }
  }

  private close(answer: string): void {
    this.clock.cancel(this.timer);
    this.received = undefined;
    this.print(answer);
  }
}
