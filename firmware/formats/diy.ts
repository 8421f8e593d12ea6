// The "diy" key of the config: a screen, buttons and a buzzer on the owner's own pins.
import { z } from "zod";
import { UserError } from "./errors";
import type { Role, Wiring } from "../drivers/wiring";

export const SCREEN_LIMITS = { least: [84, 48], most: [320, 240] };
/** The least that holds Classic alone. */
const LEAST_KB = 20;

const pin = z
  .string()
  .regex(/^\s*([A-IV]\d{1,2}|BTN\d?|LED\d?)\s*$/i, "expected a pin, such as B3, D14 or BTN1");
const side = (axis: 0 | 1) => z.int().min(SCREEN_LIMITS.least[axis]).max(SCREEN_LIMITS.most[axis]);

const SCREEN = z.strictObject({
  driver: z.string().optional().describe("ssd1306 or pcd8544. For any other screen, give setup."),
  scl: pin.optional().describe("The clock of an I2C screen."),
  sda: pin.optional().describe("The data of an I2C screen."),
  address: z
    .union([z.int(), z.string()])
    .optional()
    .describe('Of an I2C screen: "0x3C", which is usual, or "0x3D".'),
  sck: pin.optional().describe("The clock of an SPI screen, which may be marked CLK or D0."),
  mosi: pin.optional().describe("The data of an SPI screen, which may be marked DIN or D1."),
  dc: pin.optional().describe("Data or command, on an SPI screen."),
  cs: pin.optional().describe("The chip select of an SPI screen."),
  ce: pin.optional().describe("The PCD8544's name for cs."),
  rst: pin.optional().describe("Reset."),
  contrast: z.number().min(0).max(1).optional().describe("From 0 to 1."),
  setup: z
    .string()
    .min(1)
    .optional()
    .describe("A file of Espruino code that gets the screen going, then calls ready(graphics)."),
  width: z.int().optional().describe("With setup: 84 to 320."),
  height: z.int().optional().describe("For an SSD1306, 64 or 32. With setup, 48 to 240."),
  bpp: z.int().optional().describe("With setup: the bits a pixel of its Graphics."),
});

const BUTTON = z
  .union([pin, z.strictObject({ pin, closesTo: z.enum(["ground", "power"]).optional() })], {
    error: 'expected a pin such as "B3", or { "pin": "B3", "closesTo": "power" }',
  })
  .optional();

export const DIY_SCHEMA = z
  .strictObject({
    screen: SCREEN,
    buttons: z
      .strictObject({ left: BUTTON, right: BUTTON, up: BUTTON, down: BUTTON, select: BUTTON })
      .describe("left and right; or those with up and down. Either set may add select."),
    buzzer: pin.optional().describe("A piezo buzzer."),
    budget: z
      .int()
      .min(LEAST_KB)
      .max(128)
      .optional()
      .describe("The kB of Storage to use: 30 if left out."),
  })
  .describe("Describes the board diy: a screen and buttons on your own pins.");

export type Diy = z.infer<typeof DIY_SCHEMA>;
type Screen = Diy["screen"];
type Key = keyof Screen;

const ROLES: Role[] = ["left", "right", "up", "down", "select"];
const SCREEN_PINS = ["scl", "sda", "sck", "mosi", "dc", "cs", "ce", "rst"] as const;
const ADDRESSES = [0x3c, 0x3d];
const PICO_CONSOLE = ["B6", "B7"];

/** Each kind of screen: the keys that it must have, those that it may have, and what they may hold. */
const KINDS = {
  "an SSD1306 on I2C": { needs: ["scl", "sda"], may: ["rst", "address", "contrast"] },
  "an SSD1306 on SPI": { needs: ["sck", "mosi", "dc"], may: ["cs", "ce", "rst", "contrast"] },
  "a PCD8544": { needs: ["sck", "mosi", "dc", "rst"], may: ["cs", "ce", "contrast"] },
  "a screen with a setup": { needs: ["setup", "width", "height", "bpp"], may: [] },
} satisfies Record<string, { needs: Key[]; may: Key[] }>;

const SIZES = {
  ssd1306: z.object({
    width: z.literal(128, "an SSD1306 is 128 wide. For another size, give a setup").default(128),
    height: z.literal([64, 32], "an SSD1306 is 64 or 32 high").default(64),
    bpp: z.literal(1).default(1),
  }),
  pcd8544: z.object({
    width: z.literal(84, "a PCD8544 is 84 wide").default(84),
    height: z.literal(48, "a PCD8544 is 48 high").default(48),
    bpp: z.literal(1).default(1),
  }),
  setup: z.object({
    width: side(0),
    // A setup may drive the smaller SSD1306 too.
    height: z.union([z.literal(32), side(1)], "expected 48 to 240, or 32"),
    bpp: z.literal([1, 2, 3, 4, 8, 16], "Adder draws with 1, 2, 3, 4, 8 or 16 bits a pixel"),
  }),
};

const nameOf = (typed: string) => typed.trim().toUpperCase();

function refuse(key: string, fault: string): never {
  throw new UserError(`diy.${key}: ${fault}`);
}

function driverOf({ driver, setup }: Screen): Wiring["driver"] {
  const name = driver?.trim().toLowerCase();
  if (name === "ssd1306" || name === "pcd8544") return name;
  if (name === undefined && setup) return "setup";
  return refuse("screen", 'give a "driver", which is ssd1306 or pcd8544, or else a "setup" file');
}

function refuseWrongKeys(screen: Screen, driver: Wiring["driver"]): void {
  const bus = screen.scl || screen.sda || !(screen.sck || screen.mosi) ? "I2C" : "SPI";
  const kind =
    driver === "ssd1306"
      ? (`an SSD1306 on ${bus}` as const)
      : driver === "pcd8544"
        ? "a PCD8544"
        : "a screen with a setup";
  const { needs, may } = KINDS[kind];
  const missing = needs.filter((key) => screen[key] === undefined);
  if (missing.length) refuse("screen", `${kind} needs ${missing.join(", ")}`);
  const allowed: string[] = ["driver", "width", "height", "bpp", ...needs, ...may];
  const other = Object.keys(screen).find((key) => !allowed.includes(key));
  if (other) refuse("screen", `${kind} has no ${other}`);
  if (screen.cs && screen.ce) refuse("screen", "cs and ce are one pin. Give only one of them");
}

function addressOf({ address = ADDRESSES[0] }: Screen): number {
  // A module's board is often marked with its address shifted left.
  const found = ADDRESSES.find((known) => [known, known << 1].includes(Number(address)));
  return found ?? refuse("screen.address", 'an SSD1306 is at "0x3C" or "0x3D"');
}

function readButtons({ buttons }: Diy): Pick<Wiring, "roles" | "buttons" | "pulls"> {
  const roles = ROLES.filter((role) => buttons[role]);
  if (!buttons.left || !buttons.right || !buttons.up !== !buttons.down)
    refuse(
      "buttons",
      "give left and right, or left, right, up and down. Either set may add select",
    );
  const given = roles.map((role) => {
    const button = buttons[role]!;
    const { pin, closesTo } =
      typeof button === "string" ? { pin: button, closesTo: undefined } : button;
    const isOwn = nameOf(pin).startsWith("BTN");
    if (isOwn && closesTo)
      refuse(`buttons.${role}`, `${nameOf(pin)} is read as the board defines it`);
    const pull = closesTo === "power" ? "input_pulldown" : "input_pullup";
    return { pin: nameOf(pin), pull: isOwn ? "" : pull } as const;
  });
  return { roles, buttons: given.map(({ pin }) => pin), pulls: given.map(({ pull }) => pull) };
}

/** Every pin in use, by its place in the config. */
export function pinsOf(wiring: Omit<Wiring, "needsUsbConsole">): [key: string, pin: string][] {
  const pins: Record<string, string | undefined> = { buzzer: wiring.buzzer };
  for (const key of SCREEN_PINS) if (key !== "ce") pins[`screen.${key}`] = wiring[key];
  if (wiring.driver === "pcd8544") [pins["screen.ce"], pins["screen.cs"]] = [wiring.cs, undefined];
  wiring.roles.forEach((role, index) => (pins[`buttons.${role}`] = wiring.buttons[index]));
  return Object.entries(pins).filter((entry): entry is [string, string] => !!entry[1]);
}

/** Refuses whatever the schema alone lets through. */
export function readWiring(diy: Diy): Wiring {
  const { screen } = diy;
  const driver = driverOf(screen);
  refuseWrongKeys(screen, driver);
  const size = SIZES[driver].safeParse(screen);
  if (!size.success)
    refuse(`screen.${String(size.error.issues[0].path[0])}`, size.error.issues[0].message);
  const screenPins = SCREEN_PINS.filter((key) => screen[key]).map(
    (key) => [key === "ce" ? "cs" : key, nameOf(screen[key]!)] as const,
  );
  const wiring = {
    driver,
    ...size.data,
    ...Object.fromEntries(screenPins),
    address: addressOf(screen),
    contrast: screen.contrast ?? 0.5,
    ...readButtons(diy),
    ...(diy.buzzer && { buzzer: nameOf(diy.buzzer) }),
  };
  const pins = pinsOf(wiring);
  for (const [key, name] of pins) {
    const [first] = pins.find(([, other]) => other === name)!;
    if (first !== key) refuse(key, `the pin ${name} is used twice. It is also diy.${first}`);
  }
  return { ...wiring, needsUsbConsole: pins.some(([, name]) => PICO_CONSOLE.includes(name)) };
}
