// The "diy" key of the config: a screen, controls and a buzzer on the owner's own pins.
import { z } from "zod";
import { UserError } from "../errors";

/** The least that holds Classic alone. */
const LEAST_KB = 20;

const pin = z
  .string()
  .regex(/^\s*([A-IV]\d{1,2}|BTN\d?|LED\d?)\s*$/i, "expected a pin, such as B3, D14 or BTN1");
const colour = z.string().regex(/^#([\da-f]{3}){1,2}$/i, 'expected a colour, such as "#20c040"');

const SCREEN = z.strictObject({
  driver: z
    .string()
    .optional()
    .describe("ssd1306, sh1106, pcd8544, st7735, st7789 or ili9341. For any other, give setup."),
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
  backlight: pin.optional().describe("It lights a colour screen while it is high."),
  contrast: z.number().min(0).max(1).optional().describe("From 0 to 1."),
  rotate: z
    .literal([0, 90, 180, 270], "expected 0, 90, 180 or 270")
    .optional()
    .describe("Turns the picture clockwise."),
  invert: z.boolean().optional().describe("For a colour screen that shows a negative."),
  swapRedBlue: z.boolean().optional().describe("For a colour screen that shows blue apples."),
  offset: z
    .array(z.int().min(0).max(80))
    .length(2)
    .optional()
    .describe("For a colour screen with noise along two edges: the columns and rows to skip."),
  setup: z
    .string()
    .min(1)
    .optional()
    .describe("A file of Espruino code that gets the screen going, then calls ready(graphics)."),
  width: z.int().optional().describe("Before it is rotated. With setup: 48 to 320."),
  height: z.int().optional().describe("Before it is rotated. With setup: 48 to 320, or 32."),
  bpp: z.int().optional().describe("With setup: the bits a pixel of its Graphics."),
  palette: z
    .array(colour)
    .min(3)
    .max(256)
    .optional()
    .describe("With setup: the colour that the screen shows for each value of a pixel."),
});

const BUTTON = z
  .union([pin, z.strictObject({ pin, closesTo: z.enum(["ground", "power"]).optional() })], {
    error: 'expected a pin such as "B3", or { "pin": "B3", "closesTo": "power" }',
  })
  .optional();

export const DIY_SCHEMA = z
  .strictObject({
    board: z
      .enum(["pico", "esp32"])
      .optional()
      .describe("Has its pins checked before it is connected."),
    screen: SCREEN,
    buttons: z
      .strictObject({ left: BUTTON, right: BUTTON, up: BUTTON, down: BUTTON, select: BUTTON })
      .optional()
      .describe("left and right; or those with up and down. Either set may add select."),
    joystick: z
      .strictObject({
        x: pin,
        y: pin,
        flipX: z.boolean().optional().describe("If left and right are the wrong way round."),
        flipY: z.boolean().optional().describe("If up and down are the wrong way round."),
      })
      .optional()
      .describe("An analogue joystick, in place of the four direction buttons."),
    setup: z
      .string()
      .min(1)
      .optional()
      .describe(
        'A file of Espruino code that reads other controls, and calls press("up") and so on.',
      ),
    buzzer: pin.optional().describe("A piezo buzzer."),
    budget: z
      .int()
      .min(LEAST_KB)
      .max(128)
      .optional()
      .describe("The kB of Storage to use: 30 if left out."),
  })
  .describe("Describes the board diy: a screen and controls on your own pins.");

export type Diy = z.infer<typeof DIY_SCHEMA>;
export type Screen = Diy["screen"];

export const pinName = (typed: string): string => typed.trim().toUpperCase();

export function refuse(key: string, fault: string): never {
  throw new UserError(`diy.${key}: ${fault}`);
}
