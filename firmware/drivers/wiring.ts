// A board of the owner's own, once its config has been checked. The device's code is given this too.

export type Role = "left" | "right" | "up" | "down" | "select";
export type ColourDriver = "st7735" | "st7789" | "ili9341";

/** What a colour screen is told, for the way up that it is used. */
export type Panel = {
  /** Each is a command and its bytes. */
  settings: number[][];
  /** The address of the picture's top left pixel. */
  left: number;
  top: number;
  /** The most bits a second that it takes. */
  baud: number;
  /** An ESP32's bus to use. Each takes a pin for replies, whether or not it is wanted. */
  esp32Bus: "SPI1" | "SPI2";
};

export interface Wiring {
  /** With "setup", the owner's file gets the screen going. */
  driver: "ssd1306" | "sh1106" | "pcd8544" | ColourDriver | "setup";
  /** Of the picture, as the player sees it. */
  width: number;
  height: number;
  bpp: number;
  /** How far the picture is turned on the glass, clockwise. */
  quarters: number;
  /** The pins of an I2C screen, or else of an SPI one. `cs` is also the PCD8544's CE. */
  scl?: string;
  sda?: string;
  sck?: string;
  mosi?: string;
  dc?: string;
  cs?: string;
  rst?: string;
  backlight?: string;
  address: number;
  /** From 0 to 1. */
  contrast: number;
  panel?: Panel;
  /** The 16-bit colour that a setup's screen shows for each value of a pixel. */
  palette?: number[];
  /** In the order of Role, of those that it has. */
  roles: Role[];
  /** For each role: its pin, or "" if a joystick or the owner's code plays it. */
  buttons: string[];
  /** For each role: the mode that its pin needs, or "" for none. */
  pulls: ("input_pullup" | "input_pulldown" | "")[];
  /** A sign is 1 if the reading rises to the right or downwards, and else -1. */
  joystick?: { x: string; y: string; xSign: number; ySign: number };
  /** The owner has code of their own, which may send presses. */
  hasSetup: boolean;
  buzzer?: string;
  /** It uses a pin that a Pico's console moves to when USB is unplugged. */
  needsUsbConsole: boolean;
}

/** The owner's setup and its modules, as the body of a function of `ready` and `press`. */
export const SETUP_NAME = "adder.setup.js";

/** A colour screen's pictures are made in a buffer of this many pixels, a strip at a time. */
export const STRIP_PIXELS = 1200;
