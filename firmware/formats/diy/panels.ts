// The colour screens as they are sold: a controller, and glass that covers some of its memory.
import type { ColourDriver, Panel } from "../../drivers/wiring";
import type { Screen } from "./schema";

/** Of the display command set that all three share. */
const enum Command {
  InversionOff = 0x20,
  InversionOn = 0x21,
  AddressOrder = 0x36,
  PixelFormat = 0x3a,
}

/** The bits of AddressOrder. */
export const enum Order {
  BlueFirst = 0x08,
  SwapsAxes = 0x20,
  MirrorsX = 0x40,
  MirrorsY = 0x80,
}

/** By quarter turns: what changes in the order. */
const TURNS = [
  0,
  Order.SwapsAxes | Order.MirrorsX,
  Order.MirrorsX | Order.MirrorsY,
  Order.SwapsAxes | Order.MirrorsY,
];

type Margins = [left: number, top: number, right: number, bottom: number];

export interface Glass {
  width: number;
  height: number;
  /** The memory that lies beyond each edge. */
  margins: Margins;
  /** The order of addresses that shows a picture upright and in its true colours. */
  upright: number;
  inverts: boolean;
}

interface Controller {
  upright: number;
  baud: number;
  /** For 16 bits a pixel. */
  format: number;
  /** Its supply voltages, at the values that Espruino's module for it uses. */
  power: number[][];
  /** The first is the usual one. */
  sizes: Omit<Glass, "upright">[];
}

const size = (width: number, height: number, margins: Margins, inverts = false) => ({
  width,
  height,
  margins,
  inverts,
});

// prettier-ignore
export const CONTROLLERS: Record<ColourDriver, Controller> = {
  st7735: {
    upright: Order.MirrorsX | Order.MirrorsY | Order.BlueFirst,
    baud: 15_000_000,
    format: 0x05,
    power: [[0xb4, 0x07], [0xc0, 0xa2, 0x02, 0x84], [0xc1, 0xc5], [0xc2, 0x0a, 0x00], [0xc5, 0x0e]],
    sizes: [
      size(128, 160, [0, 0, 0, 0]),
      size(128, 128, [2, 3, 2, 1]),
      size(80, 160, [26, 1, 26, 1], true),
    ],
  },
  st7789: {
    upright: 0,
    baud: 20_000_000,
    format: 0x55,
    power: [[0xb7, 0x00], [0xbb, 0x3e], [0xc2, 0x01], [0xc3, 0x19], [0xc4, 0x20], [0xd0, 0xa4, 0xa1]],
    sizes: [
      size(240, 240, [0, 0, 0, 80], true),
      size(135, 240, [52, 40, 53, 40], true),
      size(240, 320, [0, 0, 0, 0], true),
      size(240, 280, [0, 20, 0, 20], true),
      size(170, 320, [35, 0, 35, 0], true),
    ],
  },
  ili9341: {
    upright: Order.MirrorsX | Order.BlueFirst,
    baud: 10_000_000,
    format: 0x55,
    power: [[0xc0, 0x26], [0xc1, 0x11], [0xc5, 0x35, 0x3e], [0xc7, 0xbe]],
    sizes: [size(240, 320, [0, 0, 0, 0])],
  },
};

export const isColour = (driver: string): driver is ColourDriver => driver in CONTROLLERS;

/** Of one of the controller's sizes. Glass with an offset of its own is taken to lie in the middle of the memory. */
export function glassOf(driver: ColourDriver, [width, height]: number[], screen: Screen): Glass {
  const { upright, sizes } = CONTROLLERS[driver];
  const usual = sizes.find((each) => each.width === width && each.height === height)!;
  return {
    width,
    height,
    margins: screen.offset ? ([...screen.offset, ...screen.offset] as Margins) : usual.margins,
    upright: upright ^ (screen.swapRedBlue ? Order.BlueFirst : 0),
    inverts: usual.inverts !== !!screen.invert,
  };
}

export function panelOf(
  driver: ColourDriver,
  glass: Glass,
  quarters: number,
  pins: string[],
): Panel {
  const { baud, format, power } = CONTROLLERS[driver];
  return {
    settings: [
      ...power,
      [Command.AddressOrder, glass.upright ^ TURNS[quarters]],
      [Command.PixelFormat, format],
      [glass.inverts ? Command.InversionOn : Command.InversionOff],
    ],
    left: glass.margins[quarters],
    top: glass.margins[(quarters + 1) % 4],
    baud,
    esp32Bus: pins.includes("D12") ? "SPI2" : "SPI1",
  };
}
