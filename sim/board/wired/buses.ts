// Espruino's buses, as far as a screen is on them. Neither says if nothing took what it wrote.
import { STATUS, type ScreenModule } from "./module";

export class Pin {
  /** `index` is the number of the button that is on it, or 0. */
  constructor(
    readonly name: string,
    readonly index: number,
  ) {}

  toString(): string {
    return this.name;
  }

  /** The buses are those of an STM32. */
  getInfo(): object {
    const buses = Object.entries(STM32_SPI).flatMap(([bus, pins]) => {
      const type = ["SCK", "MOSI"][pins.indexOf(this.name)];
      return type ? [[bus, { type }]] : [];
    });
    const isAnalog = /^(A[0-7]|B[01]|D([2-5]|2[89]|3\d))$/.test(this.name);
    return { functions: Object.fromEntries(buses) as object, ...(isAnalog && { channel: 0 }) };
  }
}

const STM32_SPI = { SPI1: ["A5", "A7"], SPI2: ["B13", "B15"] };

type Data = number | ArrayLike<Data> | { data: Data; count: number };

function eachByte(data: Data, take: (byte: number) => void): void {
  if (typeof data === "number") take(data & 255);
  else if ("count" in data) for (let left = data.count; left > 0; left--) eachByte(data.data, take);
  else for (let at = 0; at < data.length; at++) eachByte(data[at], take);
}

/** `onSetUp` is told the name of the SPI bus that comes into use: "" for one in software. */
export function busesTo(screen: ScreenModule, onSetUp: (name: string) => void): object {
  const { wiring } = screen;
  class Bus {
    protected isWired = false;

    constructor(private name = "") {}

    setup(options: Record<string, unknown>): void {
      const lines = wiring.scl ? (["scl", "sda"] as const) : (["sck", "mosi"] as const);
      const isHeard = !wiring.panel || !!wiring.cs || options.mode === 3;
      this.isWired = isHeard && lines.every((line) => String(options[line]) === wiring[line]);
      onSetUp(this.name);
    }
  }
  class I2C extends Bus {
    writeTo(address: number, ...parts: Data[]): void {
      if (this.isWired && screen.answersTo(address))
        eachByte(parts, (byte) => screen.takeI2c(byte));
    }

    readFrom(address: number, count: number): Uint8Array {
      return new Uint8Array(count).fill(this.isWired && screen.answersTo(address) ? STATUS : 255);
    }
  }
  class SPI extends Bus {
    /** A pin at the end is held low meanwhile. */
    write(...parts: (Data | Pin)[]): void {
      const select = parts.at(-1) instanceof Pin ? (parts.pop() as Pin) : undefined;
      if (select) screen.drive(select.name, false);
      if (this.isWired) eachByte(parts as Data[], (byte) => screen.takeSpi(byte));
      if (select) screen.drive(select.name, true);
    }
  }
  return { I2C, SPI, SPI1: new SPI("SPI1"), SPI2: new SPI("SPI2") };
}
