// What Adder uses of Espruino that @types/espruino lacks.

interface EspruinoImage {
  width: number;
  height: number;
  bpp: number;
  buffer: string;
  palette: Uint16Array;
}

interface Graphics {
  theme: { dark: boolean };
  /** Only if it draws in RAM. */
  buffer: ArrayBuffer;
  reset(): Graphics;
  flip(): void;
  getBPP(): number;
  setRotation(quarters: number): Graphics;
  /** Each from 0 to 1. */
  toColor(red: number, green: number, blue: number): number;
  setFont(name: "4x6", scale: number): void;
  setColor(colour: number): Graphics;
  setBgColor(colour: number): Graphics;
  clearRect(x1: number, y1: number, x2: number, y2: number): Graphics;
  setClipRect(x1: number, y1: number, x2: number, y2: number): void;
  scroll(across: number, down: number): void;
  drawString(text: string, x: number, y: number, solid: boolean): void;
  drawImage(
    image: EspruinoImage,
    x: number,
    y: number,
    options: { frame?: number; scale?: number },
  ): void;
}

declare const Graphics: {
  new (): Graphics;
  createArrayBuffer(
    width: number,
    height: number,
    bpp: 1 | 16,
    options: { vertical_byte: true; msb: false } | { msb: true; buffer: ArrayBuffer },
  ): Graphics;
};
declare const Pin: new () => Pin;

/** Made with `new`, these are buses in software. */
declare const I2C: new () => I2C;
declare const SPI: new () => SPI;

interface I2C {
  writeTo(address: number, first: number, rest: number[] | Uint8Array): void;
}

interface Repeat {
  data: Uint8Array | Repeat[];
  count: number;
}

type SpiData = number | number[] | Uint8Array | (Repeat | Uint8Array)[];

interface SPI {
  /** It holds `select` low meanwhile. */
  write(bytes: SpiData, select?: Pin): void;
  write(first: number, second: number, third: number, fourth: number): void;
}

interface Pin {
  /** By the name of each bus that the pin can serve: as what. */
  getInfo(): { functions: Record<string, { type: string } | undefined> };
}

interface WatchEvent {
  pin: Pin;
  /** True while it is pressed. */
  state: boolean;
  /** When it happened, in seconds. */
  time: number;
}

declare const BTN1: Pin, BTN2: Pin, BTN3: Pin, BTN4: Pin, BTN5: Pin, LED1: Pin;
declare const process: { env: { BOARD: string } };
declare function load(file: string): void;
declare function setInterval(action: () => void, milliseconds: number): number;
declare function setTimeout(action: (() => void) | string, milliseconds: number): number;

/* eslint-disable no-var -- only a `var` becomes a property of `global` */
declare var g: Graphics;
declare var adder: unknown;
declare var adderFault: string | undefined;
declare var WIDGETS: Record<string, { draw: () => void; area: string }> | undefined;
/* eslint-enable no-var */

declare function require(module: "Storage"): {
  read(name: string): string | undefined;
  readJSON(
    name: "setting.json",
    noExceptions: true,
  ): { quiet?: number; "12hour"?: boolean } | undefined;
  write(name: string, data: string | Uint8Array, offset: number, size: number): boolean;
  erase(name: string): void;
  getStats(): { freeBytes: number; trashBytes: number };
};

type PortName = `Serial${number}` | "USB" | "Bluetooth" | "Telnet" | "Terminal";

declare namespace E {
  function CRC32(data: Uint8Array | string): number;
  function toString(bytes: Uint8Array): string;
  function mapInPlace(from: Uint8Array, to: Uint8Array, table: Uint8Array): void;
  function getConsole(): PortName | null;
  function on(event: "kill", listener: () => void): void;
}

interface BangleTimeouts {
  lockTimeout: number;
  lcdPowerTimeout: number;
  backlightTimeout: number;
}

interface BanglePoint {
  x: number;
  y: number;
}

interface BangleDrag extends BanglePoint {
  /** 0 when the finger lifts. */
  b: number;
}

/** Its first argument is an image or an offset. Without one, or with 0, the screen is uncovered. */
type BangleCover = (what?: unknown, x?: unknown, y?: unknown, options?: unknown) => void;

declare const Bangle: {
  setUI(): void;
  drawWidgets: () => void;
  getOptions(): BangleTimeouts;
  setOptions(options: BangleTimeouts): void;
  setLCDTimeout(seconds: number): void;
  setLCDPower(on: boolean): void;
  setLocked(locked: boolean): void;
  isLocked(): boolean;
  isLCDOn(): boolean;
  /** How a notification is shown: over Bangle.js 2's screen, or by sliding Bangle.js 1's aside. */
  setLCDOverlay?: BangleCover;
  setLCDOffset: BangleCover;
  beep(milliseconds: number, hertz: number): Promise<void>;
  buzz(milliseconds: number): Promise<void>;
  on(event: "lock" | "lcdPower", listener: (on: boolean) => void): void;
  on(event: "drag", listener: (drag: BangleDrag) => void): void;
  on(event: "swipe", listener: (across: number, down: number) => void): void;
  on(event: "touch", listener: (zone: number, at: BanglePoint & { type: number }) => void): void;
  on(event: "accel", listener: (pull: { x: number; y: number }) => void): void;
};

/** A write has `data`, and a notification has `target`. */
interface GattEvent {
  data?: ArrayBuffer;
  target?: { value: DataView };
}

interface GattService {
  [characteristic: string]: {
    value?: Uint8Array;
    maxLen?: number;
    writable?: boolean;
    notify?: boolean;
    onWrite?: (event: GattEvent) => void;
  };
}

interface GattOptions {
  uart: boolean;
  advertise: string[];
}

interface GattCharacteristic {
  on(event: "characteristicvaluechanged", listener: (event: GattEvent) => void): void;
  startNotifications(): Promise<void>;
  writeValue(data: Uint8Array): Promise<void>;
}

interface GattRemoteService {
  getCharacteristic(uuid: string): Promise<GattCharacteristic>;
}

interface GattDevice {
  id: string;
  gatt: GattServer;
}

interface GattServer {
  connected: boolean;
  connect(options: { minInterval: number; maxInterval: number }): Promise<GattServer>;
  disconnect(): Promise<void>;
  getPrimaryService(uuid: string): Promise<GattRemoteService>;
}

/** Espruino's own variables, at `global["\xff"]`. These two hold the last call of setServices. */
interface HiddenRoot {
  BLE_SVC_D?: Record<string, GattService>;
  BLE_SVC_O?: GattOptions;
}

declare namespace NRF {
  /** A watch's boot code lets any device connect while this is set. */
  let ignoreWhitelist: boolean | undefined;
  function getSecurityStatus(): { connected: boolean };
  function on(event: "disconnect", listener: () => void): void;
  function setServices(services?: Record<string, GattService>, options?: GattOptions): void;
  function updateServices(services: Record<string, GattService>): void;
  function setConnectionInterval(interval: number | "auto"): void;
  function requestDevice(options: {
    filters: { services: string[]; id?: string }[];
    active: boolean;
    timeout: number;
  }): Promise<GattDevice>;
}
