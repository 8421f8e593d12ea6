// A board of the owner's own, once its config has been checked. The device's code is given this too.

export type Role = "left" | "right" | "up" | "down" | "select";

export interface Wiring {
  /** With "setup", the owner's file gets the screen going. */
  driver: "ssd1306" | "pcd8544" | "setup";
  width: number;
  height: number;
  bpp: number;
  /** The pins of an I2C screen, or else of an SPI one. `cs` is also the PCD8544's CE. */
  scl?: string;
  sda?: string;
  sck?: string;
  mosi?: string;
  dc?: string;
  cs?: string;
  rst?: string;
  address: number;
  /** From 0 to 1. */
  contrast: number;
  /** In the order of Role, of those that it has. */
  roles: Role[];
  buttons: string[];
  /** For each button: the mode that its pin needs, or "" for one of the board's own. */
  pulls: ("input_pullup" | "input_pulldown" | "")[];
  buzzer?: string;
  /** It uses a pin that a Pico's console moves to when USB is unplugged. */
  needsUsbConsole: boolean;
}

/** The owner's setup and its modules, as the body of a function of `ready`. */
export const SETUP_NAME = "adder.setup.js";
