// Boards that a config describes: each driver, each bus, and each number of buttons.
import type { Diy } from "../../firmware/formats/diy";

export const WAYS = { up: "B3", down: "B4", left: "B5", right: "A8" };
export const SPI = { sck: "B13", mosi: "B15", dc: "B14", rst: "B1" };

export const DIYS = {
  oled: {
    screen: { driver: "ssd1306", scl: "B6", sda: "B7" },
    buttons: { ...WAYS, select: "BTN1" },
    buzzer: "A7",
  },
  strip: {
    screen: { driver: "ssd1306", ...SPI, cs: "B10", height: 32 },
    buttons: { left: "B3", right: { pin: "B4", closesTo: "power" } },
  },
  nokia: {
    screen: { driver: "pcd8544", ...SPI, ce: "B10" },
    buttons: { left: "B3", right: "B4", select: "B5" },
  },
  colour: {
    screen: { driver: "st7789", ...SPI, cs: "B10", backlight: "A4" },
    joystick: { x: "A5", y: "A6", flipY: true },
    budget: 128,
  },
} satisfies Record<string, Diy>;

const I2C = { scl: "B6", sda: "B7" };
const ALL_WAYS = [0, 90, 180, 270];

/** Each driver every way up, and each other size and bus in the ways that move its offsets. */
const SCREENS: [Diy["screen"], number[]][] = [
  [{ driver: "ssd1306", ...I2C }, ALL_WAYS],
  [{ driver: "ssd1306", ...SPI, width: 64, height: 48 }, [0, 90]],
  [{ driver: "sh1106", ...I2C }, ALL_WAYS],
  [{ driver: "pcd8544", ...SPI }, ALL_WAYS],
  [{ driver: "st7735", ...SPI, cs: "B10", width: 128, height: 128 }, ALL_WAYS],
  [{ driver: "st7735", ...SPI, cs: "B10", width: 80, height: 160 }, [0, 90]],
  [{ driver: "st7735", ...SPI, cs: "B10", offset: [2, 1], swapRedBlue: true, invert: true }, [180]],
  [{ driver: "st7789", ...SPI, cs: "B10", width: 135, height: 240 }, ALL_WAYS],
  [{ driver: "st7789", ...SPI }, [180]],
  [{ driver: "ili9341", ...SPI, cs: "B10" }, ALL_WAYS],
];

export const EVERY_SCREEN = SCREENS.flatMap(([screen, ways], nth) =>
  ways.map((rotate) => [
    `${screen.driver}-${nth}-${rotate}`,
    { screen: { ...screen, rotate }, buttons: { ...WAYS, select: "BTN1" } },
  ]),
) as [string, Diy][];
