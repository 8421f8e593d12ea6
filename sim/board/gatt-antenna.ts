// Joins a virtual radio, as a guest, to a real device that hosts a duel. To the board it stands for that host.
import type { Antenna, Frame } from "./air";

export const DUEL_SERVICE = "adde0001-7c1b-4f6e-9a52-3e8d41c0b9f7";
const TURNS = "adde0002-7c1b-4f6e-9a52-3e8d41c0b9f7";

/** As much of Web Bluetooth as it uses. */
export interface Characteristic {
  value?: DataView;
  addEventListener(type: "characteristicvaluechanged", listener: () => void): void;
  startNotifications(): Promise<unknown>;
  writeValue(bytes: Uint8Array<ArrayBuffer>): Promise<unknown>;
}

export interface GattDevice {
  addEventListener(type: "gattserverdisconnected", listener: () => void): void;
  gatt?: {
    connect(): Promise<{
      getPrimaryService(
        uuid: string,
      ): Promise<{ getCharacteristic(uuid: string): Promise<Characteristic> }>;
    }>;
    disconnect(): void;
  };
}

export type LinkNews = "linked" | "lost" | "not hosting";

export class GattAntenna implements Antenna {
  hear?: (frame: Frame) => void;
  onNews?: (news: LinkNews) => void;
  private turns?: Characteristic;
  private isConnecting = false;
  private isWriting = false;
  /** A browser runs one operation at a time. Each packet says all that the last did, so only the latest waits. */
  private waiting?: number[];
  private isClosed = false;

  constructor(private device: GattDevice) {
    device.addEventListener("gattserverdisconnected", () => {
      if (!this.turns) return;
      this.turns = undefined;
      this.hear?.({ kind: "bye" });
      if (!this.isClosed) this.onNews?.("lost");
    });
  }

  /** The board scans again and again until it has a host, and that paces the tries. */
  transmit(frame: Frame): void {
    if (this.isClosed) return;
    if (!this.turns) return void (frame.kind === "scan" && this.connect());
    // An answer comes after the board's call has returned.
    const answer = (reply: Frame) => queueMicrotask(() => this.hear?.(reply));
    if (frame.kind === "scan") answer({ kind: "advert", services: [DUEL_SERVICE] });
    else if (frame.kind === "connect") answer({ kind: "accept", characteristics: [TURNS] });
    else if (frame.kind === "write") void this.write(frame.data);
  }

  close(): void {
    this.isClosed = true;
    this.device.gatt!.disconnect();
  }

  private async connect(): Promise<void> {
    if (this.isConnecting) return;
    this.isConnecting = true;
    try {
      const server = await this.device.gatt!.connect();
      const turns = await (await server.getPrimaryService(DUEL_SERVICE)).getCharacteristic(TURNS);
      turns.addEventListener("characteristicvaluechanged", () => {
        const { buffer, byteOffset, byteLength } = turns.value!;
        if (turns === this.turns)
          this.hear?.({
            kind: "notify",
            data: [...new Uint8Array(buffer, byteOffset, byteLength)],
          });
      });
      await turns.startNotifications();
      if (this.isClosed) this.device.gatt!.disconnect();
      else {
        this.turns = turns;
        this.onNews?.("linked");
      }
    } catch (error) {
      // The browser may have an old list of services, and a device that has a link cannot change its own. Only a new link mends either.
      this.device.gatt!.disconnect();
      if ((error as Error).name === "NotFoundError" && !this.isClosed) this.onNews?.("not hosting");
    }
    this.isConnecting = false;
  }

  private async write(data: number[]): Promise<void> {
    this.waiting = data;
    if (this.isWriting) return;
    this.isWriting = true;
    while (this.waiting && this.turns) {
      const bytes = Uint8Array.from(this.waiting);
      this.waiting = undefined;
      // A write that fails is a lost packet.
      await this.turns.writeValue(bytes).catch(() => {});
    }
    this.isWriting = false;
  }
}
