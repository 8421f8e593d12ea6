// What a virtual board has on its pins: the configured screen, buttons and buzzer.
import { pinsOf } from "../../../firmware/formats/diy";
import type { Wiring } from "../../../firmware/drivers/wiring";
import type { Display } from "../../../src/view/surface";
import { Lcd } from "../lcd";
import { Framebuffer } from "./framebuffer";
import { ScreenModule, STATUS } from "./module";

/** A note lasts until its pin is next written. The page is told of one of this length. */
const NOTE_MS = 60;

class Pin {
  /** `index` is the number of the button that is on it, or 0. */
  constructor(
    readonly name: string,
    readonly index: number,
  ) {}

  toString(): string {
    return this.name;
  }
}

type Bytes = number | ArrayLike<number>;
const bytesOf = (parts: Bytes[]) =>
  parts.flatMap((part) => (typeof part === "number" ? part : Array.from(part)));

export class Breadboard {
  readonly lcd: Lcd;
  /** Unless the owner's setup drives the screen. That is not run here: the picture is all that it gives. */
  readonly screen?: ScreenModule;
  private modes: Record<string, string | undefined> = {};
  private bytesShown = 0;

  constructor(
    readonly wiring: Wiring,
    private display: Display,
    private beep?: (milliseconds: number, hertz: number) => void,
  ) {
    if (wiring.driver !== "setup") this.screen = new ScreenModule(wiring);
    this.lcd = this.screen ? new Framebuffer(display) : new Lcd(display);
  }

  /** What a button's pin reads. Without the right resistor it never changes, and this is undefined. */
  levelOf(index: number, isDown: boolean): boolean | undefined {
    const pull = this.wiring.pulls[index - 1];
    if (pull && this.modes[this.wiring.buttons[index - 1]] !== pull) return undefined;
    return isDown !== (pull === "input_pullup");
  }

  /** The screen, with its picture brought up to date with what its chip has been sent. */
  look(): Lcd {
    const chip = this.screen?.chip;
    if (chip && chip.bytesTaken !== this.bytesShown) {
      this.bytesShown = chip.bytesTaken;
      this.lcd.shown.set(chip.picture(this.display));
    }
    return this.lcd;
  }

  /** What it adds to a freshly reset interpreter. */
  globals(): Record<string, unknown> {
    const { wiring, lcd } = this;
    this.modes = {};
    const pins = pinsOf(wiring).map(([, name]) => new Pin(name, wiring.buttons.indexOf(name) + 1));
    return {
      ...Object.fromEntries(pins.map((pin) => [pin.name, pin])),
      ...(this.screen && this.buses(this.screen)),
      Pin,
      Graphics: {
        [Symbol.hasInstance]: (value: unknown) => value === lcd,
        createArrayBuffer: () => (lcd as Framebuffer).renew(),
      },
      Function: function standInForSetup() {
        return (ready: (graphics: Lcd) => void) => ready(lcd);
      },
      pinMode: ({ name }: Pin, mode: string) => (this.modes[name] = mode),
      digitalWrite: ({ name }: Pin, level: number) => this.screen?.drive(name, !!level),
      analogWrite: (_pin: Pin, _share: number, { freq }: { freq: number }) =>
        this.beep?.(NOTE_MS, freq),
    };
  }

  /** Espruino's software buses. Neither says if nothing took what it wrote. */
  private buses(screen: ScreenModule): Record<string, unknown> {
    const { wiring } = this;
    class Bus {
      protected isWired = false;

      setup(pins: Record<string, unknown>): void {
        const lines = wiring.scl ? (["scl", "sda"] as const) : (["sck", "mosi"] as const);
        this.isWired = lines.every((line) => String(pins[line]) === wiring[line]);
      }
    }
    class I2C extends Bus {
      writeTo(address: number, ...parts: Bytes[]): void {
        if (this.isWired && screen.answersTo(address))
          for (const byte of bytesOf(parts)) screen.takeI2c(byte);
      }

      readFrom(address: number, count: number): Uint8Array {
        return new Uint8Array(count).fill(this.isWired && screen.answersTo(address) ? STATUS : 255);
      }
    }
    class SPI extends Bus {
      write(bytes: Bytes, select?: Pin): void {
        if (select) screen.drive(select.name, false);
        if (this.isWired) for (const byte of bytesOf([bytes])) screen.takeSpi(byte);
        if (select) screen.drive(select.name, true);
      }
    }
    return { I2C, SPI };
  }
}
