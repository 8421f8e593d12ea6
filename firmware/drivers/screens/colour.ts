// The ST7735, the ST7789 and the ILI9341, by the display command set that they share.
import { pinNamed } from "../pins";

const enum Command {
  Reset = 0x01,
  Wake = 0x11,
  Off = 0x28,
  On = 0x29,
  Columns = 0x2a,
  Rows = 0x2b,
  Write = 0x2c,
}

/** From the data sheets: how long it is deaf after a reset, and after it wakes. */
const RESET_MS = 120;
const WAKE_MS = 10;
/** Their SPI goes to any pins. */
const ROUTES_ANY_PIN = /MDBT|PUCK|PIXL|JOLT|NRF52|MICROBIT/;

const panel = wiring.panel!;
const bus = {} as { spi: SPI; dc: Pin };

/** The name of the chip's own bus on those pins, if it has one. */
function hardwareFor(sck: Pin, mosi: Pin): string | undefined {
  if (/ESP32/.test(process.env.BOARD)) return panel.esp32Bus;
  if (ROUTES_ANY_PIN.test(process.env.BOARD)) return "SPI1";
  const clocks = sck.getInfo().functions;
  const outputs = mosi.getInfo().functions;
  return Object.keys(clocks).filter(
    (name) => clocks[name]!.type === "SCK" && outputs[name]?.type === "MOSI",
  )[0];
}

function openBus(): void {
  const sck = pinNamed(wiring.sck!);
  const mosi = pinNamed(wiring.mosi!);
  const name = hardwareFor(sck, mosi);
  bus.spi = name ? (global as unknown as Record<string, SPI>)[name] : new SPI();
  // A screen with no chip select needs a clock that rests high.
  bus.spi.setup({ sck, mosi, baud: panel.baud, mode: wiring.cs ? 0 : 3 });
  bus.dc = pinNamed(wiring.dc!);
  if (wiring.cs) pulse(wiring.cs, 1);
}

/** It leaves the pin at the other level. A statement takes as long as any of these chips needs. */
function pulse(name: string, level: number): void {
  digitalWrite(pinNamed(name), level);
  digitalWrite(pinNamed(name), 1 - level);
}

/** The bus holds `dc` low for the command, and leaves it high for its bytes. */
const command = (code: number) => bus.spi.write(code, bus.dc);

/** Calls `ready` once it can be drawn on. It stays dark until it is shown. */
export function openColour(ready: () => void): void {
  openBus();
  if (wiring.rst) pulse(wiring.rst, 0);
  else command(Command.Reset);
  setTimeout(() => {
    command(Command.Wake);
    setTimeout(() => {
      for (const setting of panel.settings) {
        command(setting[0]);
        bus.spi.write(setting.slice(1));
      }
      ready();
    }, WAKE_MS);
  }, RESET_MS);
}

export function showColour(isOn: boolean): void {
  command(isOn ? Command.On : Command.Off);
  if (wiring.backlight) digitalWrite(pinNamed(wiring.backlight), +isOn);
}

export function sendPixels(
  x: number,
  y: number,
  width: number,
  height: number,
  bytes: SpiData,
): void {
  const { spi, dc } = bus;
  const right = (x += panel.left) + width - 1;
  const bottom = (y += panel.top) + height - 1;
  spi.write(Command.Columns, dc);
  spi.write(x >> 8, x, right >> 8, right);
  spi.write(Command.Rows, dc);
  spi.write(y >> 8, y, bottom >> 8, bottom);
  spi.write(Command.Write, dc);
  spi.write(bytes);
}
