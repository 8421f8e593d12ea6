import { toBinary } from "../../firmware/formats/bytes";
import type { Target } from "../../firmware/targets/target";
import type { Breadboard } from "./wired/breadboard";
import type { Bangle, Senses } from "./bangle";
import { BYTE_CALLS, Bytes, Uint24Array } from "./bytes";
import type { Clock } from "./clock";
import type { Emitter } from "./emitter";
import type { Lcd } from "./lcd";
import type { PendingClass } from "./promise";
import type { Radio } from "./radio";
import { Scope } from "./scope";
import type { SerialPort } from "./serial";
import type { Storage } from "./storage";

/** The parts of a board that its globals lead to. */
export interface Hardware {
  target: Target;
  clock: Clock;
  storage: Storage;
  port: SerialPort;
  radio: Radio;
  lcd?: Lcd;
  bangle?: Bangle;
  breadboard?: Breadboard;
  senses: Senses;
  random: () => number;
  Promise: PendingClass;
  system: Emitter;
  pins: Emitter;
  buttonsDown: Set<number>;
  model: string;
  firmwareVersion: string;
  blocks: number;
  epoch: number;
  timeZone: number;
  consolePinned: boolean;
  lit: boolean;
  scope?: Scope;
  guard(action: () => unknown): void;
  later(delay: number, action: () => void): number;
  execute(code: string): unknown;
  launch(name?: string): void;
  reset(): void;
}

/** The globals of a freshly reset interpreter: as much of Espruino as Adder and its installer use. */
export function createGlobals(board: Hardware): Record<string, unknown> {
  const { target, clock, port, storage, system } = board;
  const pin = (index: number) => ({ index, read: () => board.buttonsDown.has(index) });
  const getTime = () => board.epoch + clock.now / 1000;
  let inTimeout = false;
  const globals: Record<string, unknown> = {
    E: Object.assign(system, BYTE_CALLS, {
      setTimeZone: (hours: number) => void (board.timeZone = hours),
      getErrorFlags: () => [],
      getConsole: () => (port.hasConsole ? "USB" : "LoopbackA"),
    }),
    USB: port,
    LoopbackA: { setConsole: () => (port.hasConsole = false) },
    // The virtual board's one port stands for its Bluetooth console too.
    Bluetooth: { setConsole: (pinned: boolean) => (board.consolePinned = pinned) },
    NRF: board.radio,
    "\xff": board.radio.hidden,
    Promise: board.Promise,
    Uint8Array: Bytes,
    Uint24Array,
    Math: Object.assign(Object.create(Math) as object, { random: board.random }),
    process: {
      env: { BOARD: board.model, VERSION: board.firmwareVersion },
      memory: () => ({ total: board.blocks, free: board.blocks }),
    },
    require: (name: string) => (name === "Storage" ? storage : undefined),
    setInterval: (action: () => void, period: number) =>
      clock.every(period, () => board.guard(action), board),
    setTimeout(action: (() => void) | string, delay = 0) {
      if (typeof action !== "string" && board.breadboard?.skipsWait(delay)) return action();
      // Running takes a device time, so timers that set one another cannot stop its clock.
      return board.later(Math.max(delay, +inTimeout), () => {
        inTimeout = true;
        board.guard(typeof action === "string" ? () => board.execute(action) : action);
        inTimeout = false;
      });
    },
    clearTimeout: (id: number) => clock.cancel(id),
    clearInterval: (id?: number) => (id === undefined ? clock.cancelAll(board) : clock.cancel(id)),
    clearWatch: () => board.pins.removeAllListeners(),
    getTime,
    setTime: (seconds: number) => void (board.epoch = seconds - clock.now / 1000),
    Date: class {
      getTime = () => getTime() * 1000;
      getHours = () => Math.floor(getTime() / 3600 + board.timeZone + 24) % 24;
      getMinutes = () => Math.floor(getTime() / 60 + 60 * (board.timeZone + 24)) % 60;
      getTimezoneOffset = () => -60 * board.timeZone;
    },
    setWatch: (
      action: (event: object) => void,
      watched: { index: number },
      { edge }: { edge: string },
    ) =>
      board.pins.on(String(watched.index), (state: boolean) =>
        edge !== (state ? "falling" : "rising")
          ? action({ pin: watched, state, time: getTime() })
          : undefined,
      ),
    load: (name?: string) => void board.later(0, () => board.launch(name)),
    reset: () => void board.later(0, () => board.reset()),
    print: (text: unknown) => port.print(`${String(text)}\r\n`),
    exposeScope: (read: Scope["read"], write: Scope["write"]) =>
      (board.scope = new Scope(read, write)),
    atob: (text: string) => atob(text),
    btoa: (data: string | Uint8Array) => btoa(typeof data === "string" ? data : toBinary(data)),
  };
  globals.global = globals;
  if (board.breadboard) return Object.assign(globals, board.breadboard.globals());
  if (board.lcd) globals.g = board.lcd;
  if (board.bangle) globals.Bangle = board.bangle;
  else globals.LED1 = { write: (on: boolean) => ((board.lit = on), board.senses.light?.(on)) };
  const pins = target.buttons.length + (target.touch === "halves" ? 2 : 0);
  for (let index = 1; index <= pins; index++) globals[`BTN${index}`] = pin(index);
  return globals;
}
