// Boards that a config describes: each driver, each bus, and each number of buttons.
import type { Diy } from "../../firmware/formats/diy";

export const WAYS = { up: "B3", down: "B4", left: "B5", right: "A8" };
const SPI = { sck: "B13", mosi: "B15", dc: "B14", rst: "B1" };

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
} satisfies Record<string, Diy>;
