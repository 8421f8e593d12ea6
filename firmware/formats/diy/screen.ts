// What each kind of screen must be given, and the sizes that it comes in.
import type { Wiring } from "../../drivers/wiring";
import { CONTROLLERS, glassOf, isColour, type Glass } from "./panels";
import { pinName, refuse, type Screen } from "./schema";

type Driver = Wiring["driver"];
type Key = keyof Screen;
type Size = [width: number, height: number];

export const SCREEN_PINS = ["scl", "sda", "sck", "mosi", "dc", "cs", "rst", "backlight"] as const;
const ADDRESSES = [0x3c, 0x3d];
const DEPTHS = [1, 2, 3, 4, 8, 16];
const LEAST_SIDE = 48;
const MOST_SIDE = 320;
/** A strip may be this low, if it is at least so wide. */
const STRIP = { width: 84, height: 32 };

const NAMES = {
  ssd1306: "an SSD1306",
  sh1106: "an SH1106",
  pcd8544: "a PCD8544",
  st7735: "an ST7735",
  st7789: "an ST7789",
  ili9341: "an ILI9341",
};

// prettier-ignore
const MONO_SIZES: Record<string, Size[]> = {
  ssd1306: [[128, 64], [128, 32], [64, 48]],
  sh1106: [[128, 64]],
  pcd8544: [[84, 48]],
};

/** Each kind of screen: the keys that it must have, and those that it may have. */
const KINDS = {
  i2c: { needs: ["scl", "sda"], may: ["rotate", "rst", "address", "contrast"] },
  spi: { needs: ["sck", "mosi", "dc"], may: ["rotate", "cs", "ce", "rst", "contrast"] },
  nokia: { needs: ["sck", "mosi", "dc", "rst"], may: ["rotate", "cs", "ce", "contrast"] },
  colour: {
    needs: ["sck", "mosi", "dc"],
    may: ["rotate", "cs", "ce", "rst", "backlight", "invert", "swapRedBlue", "offset"],
  },
  setup: { needs: ["setup", "width", "height", "bpp"], may: ["palette"] },
} satisfies Record<string, { needs: Key[]; may: Key[] }>;

/** What would work, in place of a key that a screen has no use for. */
const INSTEAD: Partial<Record<Key, string>> = {
  scl: "A pin that is marked SCL on an SPI screen is its sck",
  sda: "A pin that is marked SDA on an SPI screen is its mosi",
  rotate: "Call setRotation in the setup, and give the size that results",
  setup: "Code for other controls goes in diy.setup",
};

const listed = (words: string[]) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);

function driverOf({ driver, setup }: Screen): Driver {
  const name = driver?.trim().toLowerCase();
  if (name !== undefined && Object.hasOwn(NAMES, name)) return name as Driver;
  if (name === undefined && setup) return "setup";
  const drivers = listed(Object.keys(NAMES));
  return refuse("screen", `give a "driver", which is ${drivers}, or else a "setup" file`);
}

function kindOf(screen: Screen, driver: Driver): [keyof typeof KINDS, name: string] {
  if (driver === "setup") return ["setup", "a screen with a setup"];
  if (driver === "pcd8544") return ["nokia", NAMES[driver]];
  if (isColour(driver)) return ["colour", NAMES[driver]];
  const isI2c = screen.scl || screen.sda || !(screen.sck || screen.mosi);
  return isI2c ? ["i2c", `${NAMES[driver]} on I2C`] : ["spi", `${NAMES[driver]} on SPI`];
}

function refuseWrongKeys(screen: Screen, driver: Driver): void {
  const [kind, name] = kindOf(screen, driver);
  const { needs, may } = KINDS[kind];
  const allowed: string[] = ["driver", "width", "height", "bpp", ...needs, ...may];
  const other = (Object.keys(screen) as Key[]).find((key) => !allowed.includes(key));
  if (other) refuse("screen", `${name} has no ${other}. ${INSTEAD[other] ?? "Take that key out"}`);
  const missing = needs.filter((key) => screen[key] === undefined);
  if (missing.length) refuse("screen", `${name} needs ${missing.join(", ")}`);
  if (screen.cs && screen.ce) refuse("screen", "cs and ce are one pin. Give only one of them");
}

function addressOf({ address = ADDRESSES[0] }: Screen): number {
  // A module's board is often marked with its address shifted left.
  const found = ADDRESSES.find((known) => [known, known << 1].includes(Number(address)));
  return found ?? refuse("screen.address", 'an OLED is at "0x3C" or "0x3D"');
}

function soldSize({ width, height }: Screen, driver: Exclude<Driver, "setup">): Size {
  const sizes = isColour(driver)
    ? CONTROLLERS[driver].sizes.map((each): Size => [each.width, each.height])
    : MONO_SIZES[driver];
  const find = (across?: number, down?: number) =>
    sizes.find((size) => size[0] === (across ?? size[0]) && size[1] === (down ?? size[1]));
  const turned = find(height, width);
  const advice = turned
    ? `Give ${turned.join(" x ")}, with "rotate": 90`
    : "For another size, give a setup";
  const all = listed(sizes.map((size) => size.join(" x ")));
  return find(width, height) ?? refuse("screen", `${NAMES[driver]} is ${all}. ${advice}`);
}

function setupSize({ width, height }: Screen): Size {
  const isWithin = (side: number) => side >= LEAST_SIDE && side <= MOST_SIDE;
  const range = `expected ${LEAST_SIDE} to ${MOST_SIDE}`;
  if (!isWithin(width!))
    refuse("screen.width", `${range}. A narrow screen may do if the setup rotates it`);
  if (!isWithin(height!) && !(height === STRIP.height && width! >= STRIP.width))
    refuse("screen.height", `${range}, or ${STRIP.height} from a width of ${STRIP.width} on`);
  return [width!, height!];
}

function depthOf({ bpp }: Screen, driver: Driver): number {
  if (driver === "setup")
    return DEPTHS.includes(bpp!)
      ? bpp!
      : refuse("screen.bpp", "Adder draws with 1, 2, 3, 4, 8 or 16 bits a pixel");
  const own = isColour(driver) ? 16 : 1;
  return (bpp ?? own) === own
    ? own
    : refuse("screen.bpp", `${NAMES[driver]} has ${own}. Leave it out`);
}

function paletteOf({ palette = [], bpp = 1 }: Screen): number[] {
  if (bpp > 8 || palette.length > 2 ** bpp)
    refuse("screen.palette", `${bpp} bits a pixel cannot choose among ${palette.length} colours`);
  return palette.map((text) => {
    const digits = text.length > 4 ? text.slice(1) : text.slice(1).replace(/./g, "$&$&");
    const value = parseInt(digits, 16);
    return ((value >> 8) & 0xf800) | ((value >> 5) & 0x7e0) | ((value >> 3) & 0x1f);
  });
}

type ScreenWiring = Pick<
  Wiring,
  "driver" | "width" | "height" | "bpp" | "quarters" | "address" | "contrast" | "palette"
> &
  Pick<Wiring, (typeof SCREEN_PINS)[number]>;

/** `glass` is that of a colour screen. */
export function readScreen(screen: Screen): ScreenWiring & { glass?: Glass } {
  const driver = driverOf(screen);
  refuseWrongKeys(screen, driver);
  const size = driver === "setup" ? setupSize(screen) : soldSize(screen, driver);
  const quarters = (screen.rotate ?? 0) / 90;
  const [width, height] = quarters % 2 ? size.toReversed() : size;
  if (width < LEAST_SIDE)
    refuse("screen.rotate", `no game fits a width of ${width}. Rotate it by 0 or 180`);
  const pins = { ...screen, cs: screen.cs ?? screen.ce };
  return {
    driver,
    width,
    height,
    bpp: depthOf(screen, driver),
    quarters,
    ...Object.fromEntries(
      SCREEN_PINS.flatMap((key) => (pins[key] ? [[key, pinName(pins[key])]] : [])),
    ),
    address: addressOf(screen),
    contrast: screen.contrast ?? 0.5,
    ...(screen.palette && { palette: paletteOf(screen) }),
    ...(isColour(driver) && { glass: glassOf(driver, size, screen) }),
  };
}
