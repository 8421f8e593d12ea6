// Espruino's official emulator (the emu folder of espruino/EspruinoWebIDE), on a virtual clock.
import { Meter } from "./meter";

/** How many buttons each emulator has. */
const BUTTONS = { banglejs1: 5, banglejs2: 1, banglejs3: 4 };

export type Model = keyof typeof BUTTONS;
export const MODELS = Object.keys(BUTTONS) as Model[];

/** Only the watches have emulators. Other boards run on Bangle.js 1's, which has the least RAM. */
export const modelFor = (board: string): Model =>
  MODELS.find((model) => model === board) ?? "banglejs1";

/** The firmware, and then what describes its hardware. */
export const filesOf = (model: Model): string[] => [`emulator_${model}.js`, `emu_${model}.js`];

export interface EmulatorSource {
  read(name: string): string | Promise<string>;
  /** In Node, the emulator wants these. */
  require?: unknown;
  folder?: string;
}

/** The emulator's C functions. */
interface Exports {
  HEAPU8: Uint8Array;
  _jsInit(): void;
  _jsIdle(): number;
  _jsGfxChanged(): number;
  _jshGetDeviceToTransmit(): number;
  _jshGetCharToTransmit(device: number): number;
  _jshPushIOCharEvent(device: number, character: number): void;
  _jsSendPinWatchEvent(pin: number): void;
  _jsSendTouchEvent(x: number, y: number, fingers: number, gesture: number): void;
}

interface Loaded {
  Module: Exports;
  DEVICE: number;
  FLASH_SIZE: number;
  GFX_WIDTH: number;
  GFX_HEIGHT: number;
  jsGetGfxContents(rgba: Uint8Array): void;
  buttons: number[];
}

const HOST_NAMES =
  "require __dirname __filename module Date hwSetPinValue hwGetPinValue hwFlashRead hwFlashWritePtr jsHandleIO readings";
/** What the emulator asks to sleep for when no timer is set: the longest time, overflowed. */
const FOR_EVER = -(2 ** 31);
let instances = 0;

function loaderOf(
  model: Model,
  [firmware, hardware]: string[],
  meter: Meter,
): (...host: unknown[]) => Loaded {
  const buttons = Array.from({ length: BUTTONS[model] }, (_, index) => `BTN${index + 1}`).join();
  // Each instance gets text of its own. V8 runs code that several share at a third of the speed.
  const body = `var WebAssembly; ${meter.attach(firmware)}\n${hardware}
    return { Module, DEVICE, FLASH_SIZE, GFX_WIDTH, GFX_HEIGHT, jsGetGfxContents, buttons: [${buttons}] } // ${++instances}`;
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running the emulator is the job
  return new Function(...HOST_NAMES.split(" "), body) as () => Loaded;
}

export class FirmwareCore {
  now = Date.UTC(2026, 0, 1, 12);
  /** What the firmware has sent over USB and nobody has taken. */
  output = "";
  readonly meter = new Meter();
  flash: Uint8Array;
  /** While it is set, time passes and inputs arrive, but no JavaScript runs. */
  busy = false;
  flashWrites = 0;
  /** The work, so far, that was put off by a timer of no length: a save, or the rest of an answer. */
  laterWork = 0;
  onFlashRead?: (address: number) => void;
  onFlashWrite?: (address: number, length: number) => void;
  /** For what is wired to its pins. */
  onPinWrite?: (pin: number, level: boolean) => void;
  onPinRead?: (pin: number, level: boolean) => boolean;
  /** Buttons are active low. */
  private pins = new Uint8Array(64).fill(1);
  private loaded: Loaded;

  private constructor(source: EmulatorSource, model: Model, texts: string[], image?: Uint8Array) {
    this.loaded = loaderOf(model, texts, this.meter)(
      source.require,
      source.folder,
      "emulator",
      undefined,
      { now: () => this.now },
      (pin: number, value: number) => {
        this.pins[pin] = value;
        this.onPinWrite?.(pin, !!value);
      },
      (pin: number) => +(this.onPinRead?.(pin, !!this.pins[pin]) ?? this.pins[pin]),
      (address: number) => {
        this.meter.chargeFlashRead();
        this.onFlashRead?.(address);
        return this.flash[address];
      },
      (address: number, from: number, length: number) => {
        this.flash.set(this.loaded.Module.HEAPU8.subarray(from, from + length), address);
        this.flashWrites++;
        this.onFlashWrite?.(address, length);
      },
      () => this.drain(),
      this.meter.readings,
    );
    this.flash = image?.slice() ?? new Uint8Array(this.loaded.FLASH_SIZE).fill(255);
  }

  /** Powers on with empty flash, or with a copy of `image`. */
  static async boot(
    source: EmulatorSource,
    model: Model,
    image?: Uint8Array,
  ): Promise<FirmwareCore> {
    const texts = await Promise.all(filesOf(model).map(async (name) => source.read(name)));
    const core = new FirmwareCore(source, model, texts, image);
    // The emulator finishes loading on the next turn of the event loop.
    await new Promise((done) => setTimeout(done));
    core.loaded.Module._jsInit();
    core.settle();
    return core;
  }

  private drain(): void {
    const exports = this.loaded.Module;
    for (let device; (device = exports._jshGetDeviceToTransmit());)
      this.output += String.fromCharCode(exports._jshGetCharToTransmit(device));
  }

  /** Runs the interpreter until it wants to sleep. Returns for how many milliseconds. */
  settle(): number {
    let sleep = this.busy ? Infinity : -1;
    for (let tries = 0; tries < 200 && sleep < 0; tries++) {
      sleep = this.loaded.Module._jsIdle();
      if (sleep === FOR_EVER) sleep = Infinity;
      this.drain();
    }
    return sleep;
  }

  /** Sleeps until the next timer, or for `limit`. Returns the work that waking took. */
  wake(limit: number): number {
    const sleep = this.settle();
    this.now += Math.min(Math.max(sleep, 1), limit);
    const work = this.meter.workOf(() => this.settle());
    if (sleep < 1) this.laterWork += work;
    return work;
  }

  /** Returns the work of its busiest waking. */
  run(milliseconds: number): number {
    let most = 0;
    for (const end = this.now + milliseconds; this.now < end;)
      most = Math.max(most, this.wake(end - this.now));
    return most;
  }

  /** Characters arriving on a port: USB, unless another device is named. */
  send(text: string, device = this.loaded.DEVICE): void {
    for (let i = 0; i < text.length; i++) {
      this.loaded.Module._jshPushIOCharEvent(device, text.charCodeAt(i));
      if (i % 32 === 31) this.settle();
    }
    this.settle();
  }

  /** The number of LoopbackA, which comes four before USB's among the firmware's devices. */
  get loopback(): number {
    return this.loaded.DEVICE - 4;
  }

  button(index: number, down: boolean): void {
    this.setPin(this.loaded.buttons[index - 1], !down);
  }

  setPin(pin: number, level: boolean): void {
    this.pins[pin] = +level;
    this.loaded.Module._jsSendPinWatchEvent(pin);
    this.settle();
  }

  touch(x: number, y: number, fingers: number, gesture: number): void {
    this.loaded.Module._jsSendTouchEvent(x, y, fingers, gesture);
    this.settle();
  }

  /** Whether the screen has been sent anything since this was last asked. Asking is no work of the firmware's. */
  takeFlip(): boolean {
    const readings = this.meter.readings.slice();
    const hasFlipped = !!this.loaded.Module._jsGfxChanged();
    this.meter.readings.set(readings);
    return hasFlipped;
  }

  pixels(): Uint32Array {
    const rgba = new Uint8Array(this.loaded.GFX_WIDTH * this.loaded.GFX_HEIGHT * 4);
    this.loaded.jsGetGfxContents(rgba);
    // What lies outside round glass comes half clear.
    return new Uint32Array(rgba.buffer).map((pixel) => pixel | 0xff000000);
  }
}
