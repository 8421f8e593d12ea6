// Web Bluetooth's view of a device that hosts a duel, with the browser's limits. Its far side is one end of an Air.
import type { Antenna, Frame } from "../../sim/board/air";
import { DUEL_SERVICE, type Characteristic, type GattDevice } from "../../sim/board/gatt-antenna";

const fail = (name: string) => Promise.reject(Object.assign(new Error(name), { name }));

export class FakeGattDevice implements GattDevice {
  /** So many connections still get the list of services from before the device began to host. */
  staleLists = 1;
  connections = 0;
  private onLost = () => {};
  private answer?: (frame: Frame) => void;
  private link?: { characteristics: string[]; notify?: (data: number[]) => void };
  private isBusy = false;

  /** `after` calls back in the time of the air. */
  constructor(
    private antenna: Antenna,
    private after: (delay: number, action: () => void) => unknown,
  ) {
    antenna.hear = (frame) => {
      if (frame.kind === "notify") this.link?.notify?.(frame.data);
      else if (frame.kind === "accept") this.answer?.(frame);
      else if (frame.kind === "bye") this.lose();
    };
  }

  addEventListener(_type: string, listener: () => void): void {
    this.onLost = listener;
  }

  private lose(): void {
    if (!this.link) return;
    this.link = undefined;
    this.onLost();
  }

  private async operation<T>(action: () => T | Promise<T>): Promise<T> {
    if (!this.link || this.isBusy) return fail("NetworkError");
    const { link } = this;
    this.isBusy = true;
    await new Promise<void>((done) => this.after(30, done));
    this.isBusy = false;
    return link === this.link ? action() : fail("NetworkError");
  }

  private characteristic(): Characteristic {
    let listener = () => {};
    const turns: Characteristic = {
      addEventListener: (_type, added) => void (listener = added),
      startNotifications: () =>
        this.operation(() => {
          this.link!.notify = (data) => {
            // The value is a part of a larger buffer.
            turns.value = new DataView(Uint8Array.of(0, ...data).buffer, 1);
            listener();
          };
        }),
      writeValue: (bytes) =>
        this.operation(() => this.antenna.transmit({ kind: "write", data: [...bytes] })),
    };
    return turns;
  }

  gatt = {
    connect: async () => {
      const frame = await new Promise<Frame | undefined>((answer) => {
        this.answer = answer;
        this.after(1500, () => answer(undefined));
        this.antenna.transmit({ kind: "connect" });
      });
      if (frame?.kind !== "accept") return fail("NetworkError");
      const isStale = this.connections++ < this.staleLists;
      this.link = { characteristics: isStale ? [] : frame.characteristics };
      const getCharacteristic = () => this.operation(() => this.characteristic());
      return {
        getPrimaryService: (uuid: string) =>
          this.operation(() =>
            uuid === DUEL_SERVICE && this.link!.characteristics.length
              ? { getCharacteristic }
              : fail("NotFoundError"),
          ),
      };
    },
    disconnect: () => {
      if (this.link) this.antenna.transmit({ kind: "bye" });
      this.lose();
    },
  };
}
