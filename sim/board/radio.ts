// The device's `NRF`, with the limits that Espruino's firmware has.
import type { Antenna, Frame } from "./air";
import { Emitter } from "./emitter";
import type { Pending, PendingClass } from "./promise";

interface Characteristic {
  value?: Uint8Array;
  maxLen?: number;
  notify?: boolean;
  onWrite?: (event: { data: ArrayBufferLike }) => void;
}

type Services = Record<string, Record<string, Characteristic>>;

interface ServiceOptions {
  uart?: boolean;
  advertise?: string[];
}

const PEER_ID = "c0:ff:ee:00:00:01 random";
const CONNECT_TIMEOUT_MS = 4000;
const RESCAN_MS = 250;
const HANG_UP_MS = 30;
const INVALID_STATE = "ERR 0x8 (INVALID_STATE)";

/** The other device, as the side that joins sees it. */
const newServer = () => ({
  connected: false,
  characteristics: [] as string[],
  events: new Emitter(),
  subscribed: false,
});

export class Radio extends Emitter {
  /** Where the firmware keeps the last call of setServices. */
  readonly hidden: { BLE_SVC_D?: Services; BLE_SVC_O?: ServiceOptions } = {};
  interval: number | "auto" = "auto";
  /** Whether the owner has a whitelist, which the guest is not on, and the flag that sets it aside. */
  hasWhitelist = false;
  ignoreWhitelist?: boolean;
  /** Who has the one incoming link. */
  private incoming?: "guest" | "phone";
  private hangingUp = false;
  /** The services on the air. Those of the last call wait until there is no link. */
  private offered: Radio["hidden"] = {};
  private server = newServer();
  /** The one task that may be in progress. */
  private task?: { hear: (frame: Frame) => void };

  constructor(
    private antenna: Antenna,
    private Task: PendingClass,
    private later: (delay: number, action: () => void) => void,
  ) {
    super();
  }

  /** Whether a phone or an IDE could reach the console. */
  get hasUart(): boolean {
    return this.offered.BLE_SVC_O?.uart !== false;
  }

  get isBusy(): boolean {
    return !!this.task;
  }

  connectPhone(): void {
    this.incoming = "phone";
  }

  getSecurityStatus(): { connected: boolean } {
    return { connected: !!this.incoming };
  }

  hear(frame: Frame): void {
    const characteristics = Object.values(this.offered.BLE_SVC_D ?? {}).flatMap((service) =>
      Object.entries(service),
    );
    const advertised = this.offered.BLE_SVC_O?.advertise;
    if (frame.kind === "scan" && advertised && !this.incoming)
      this.antenna.transmit({ kind: "advert", services: advertised });
    else if (frame.kind === "connect") {
      if (this.incoming === "phone" || this.hangingUp) return;
      if (this.hasWhitelist && !this.ignoreWhitelist) return this.antenna.transmit({ kind: "bye" });
      this.incoming = "guest";
      this.antenna.transmit({
        kind: "accept",
        characteristics: characteristics.map(([uuid]) => uuid),
      });
    } else if (frame.kind === "write" && this.incoming === "guest") {
      for (const [, { maxLen = 1, onWrite }] of characteristics)
        if (frame.data.length <= maxLen) onWrite?.({ data: Uint8Array.from(frame.data).buffer });
    } else if (frame.kind === "notify" && this.server.connected && this.server.subscribed) {
      const value = new DataView(Uint8Array.from(frame.data).buffer);
      this.server.events.emit("characteristicvaluechanged", { target: { value } });
    } else if (frame.kind === "bye") {
      this.server.connected = false;
      if (this.incoming === "guest") this.linkEnded();
    } else if (frame.kind === "accept" && !this.task && !this.server.connected)
      this.antenna.transmit({ kind: "bye" });
    else this.task?.hear(frame);
  }

  /** As after `load()`. */
  restart(): void {
    if (this.server.connected) this.antenna.transmit({ kind: "bye" });
    this.server.connected = false;
    this.task = undefined;
    this.removeAllListeners();
    this.ignoreWhitelist = undefined;
    if (this.incoming === "guest") this.antenna.transmit({ kind: "bye" });
    if (this.incoming === "guest" || this.hangingUp) this.linkEnded();
    this.setServices();
  }

  setServices(services?: Services, options?: ServiceOptions): void {
    if (options?.advertise?.length && options.uart !== false)
      throw new Error("The scan response has no room for two 128-bit UUIDs");
    this.hidden.BLE_SVC_D = services;
    this.hidden.BLE_SVC_O = options;
    if (this.hangingUp) throw new Error("The radio was restarted before its link had ended");
    if (!this.incoming) this.offered = { ...this.hidden };
  }

  updateServices(services: Services): void {
    for (const [service, characteristics] of Object.entries(services)) {
      for (const [uuid, { value, notify }] of Object.entries(characteristics)) {
        const declared = this.offered.BLE_SVC_D?.[service]?.[uuid];
        if (!declared || value!.length > (declared.maxLen ?? 1))
          throw new Error(`Cannot update ${uuid}`);
        if (notify && declared.notify && this.incoming === "guest")
          this.antenna.transmit({ kind: "notify", data: [...value!] });
      }
    }
  }

  setConnectionInterval(interval: number | "auto"): void {
    if (this.hangingUp && interval !== "auto") throw new Error(INVALID_STATE);
    this.interval = interval;
  }

  /** It only begins a disconnection. */
  disconnect(): void {
    if (this.hangingUp) throw new Error(INVALID_STATE);
    if (!this.incoming) return;
    if (this.incoming === "guest") this.antenna.transmit({ kind: "bye" });
    this.hangingUp = true;
    this.later(HANG_UP_MS, () => this.hangingUp && this.linkEnded());
  }

  private linkEnded(): void {
    this.incoming = undefined;
    this.hangingUp = false;
    this.offered = { ...this.hidden };
    this.emit("disconnect");
  }

  requestDevice(options: {
    filters: { services: string[] }[];
    active?: boolean;
    timeout: number;
  }): Pending {
    // Services are named only in the scan response, which a passive scan never asks for.
    const wanted = (frame: Frame) =>
      frame.kind === "advert" &&
      !!options.active &&
      options.filters.some(({ services }) =>
        services.every((uuid) => frame.services.includes(uuid)),
      );
    const found = this.ask({ kind: "scan" }, wanted, options.timeout);
    const task = this.task;
    for (let at = RESCAN_MS; at < options.timeout; at += RESCAN_MS)
      this.later(at, () => this.task === task && this.antenna.transmit({ kind: "scan" }));
    return found.then(() => ({ id: PEER_ID, gatt: this.gatt() }));
  }

  private gatt(): object {
    const server = (this.server = newServer());
    const characteristic = {
      on: server.events.on.bind(server.events),
      startNotifications: () => this.work(() => (server.subscribed = true)),
      writeValue: (data: Uint8Array) => {
        const bytes = [...data];
        return this.work(() => this.antenna.transmit({ kind: "write", data: bytes }));
      },
    };
    const getCharacteristic = (uuid: string) =>
      this.work(() => (server.characteristics.includes(uuid) ? characteristic : undefined));
    const gatt = {
      get connected() {
        return server.connected;
      },
      connect: () =>
        this.ask(
          { kind: "connect" },
          (frame) => {
            if (frame.kind === "accept")
              Object.assign(server, { connected: true, characteristics: frame.characteristics });
            return frame.kind === "accept";
          },
          CONNECT_TIMEOUT_MS,
        ).then(() => gatt),
      disconnect: () =>
        this.work(() => (this.antenna.transmit({ kind: "bye" }), (server.connected = false))),
      getPrimaryService: () => this.work(() => ({ getCharacteristic })),
    };
    return gatt;
  }

  private begin(hear: (frame: Frame) => void): object {
    if (this.task) throw new Error("BLE task is already in progress");
    return (this.task = { hear });
  }

  /** Sends a frame and waits for the answer. */
  private ask(question: Frame, answers: (frame: Frame) => boolean, timeout: number): Pending {
    return new this.Task((resolve, reject) => {
      const finish = (settle: () => void) => {
        if (this.task !== task) return;
        this.task = undefined;
        settle();
      };
      const task = this.begin((frame) => answers(frame) && finish(resolve));
      this.later(timeout, () => finish(() => reject("Timed out")));
      this.antenna.transmit(question);
    });
  }

  /** A task that needs the link and takes a moment. */
  private work(action: () => unknown): Pending {
    return new this.Task((resolve, reject) => {
      this.begin(() => {});
      this.later(1, () => {
        this.task = undefined;
        if (this.server.connected) resolve(action());
        else reject("Not connected");
      });
    });
  }
}
