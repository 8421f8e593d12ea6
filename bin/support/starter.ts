// The config that `adder init` writes, wired as docs/your-board.md shows.

export const SETUP_FILE = "screen.js";

export const BOARDS = {
  pico: {
    name: "Espruino Pico",
    port: "/dev/ttyACM0",
    baudRate: 9600,
    budget: 40,
    pins: { scl: "B6", sda: "B7", sck: "B13", mosi: "B15", dc: "B14", cs: "B10", rst: "B1" },
    buttons: { up: "B3", down: "B4", left: "B5", right: "A8", select: "BTN1" },
    joystick: { x: "A5", y: "A6" },
    buzzer: "A7",
  },
  esp32: {
    name: "ESP32",
    port: "/dev/ttyUSB0",
    baudRate: 115200,
    budget: 128,
    pins: { scl: "D22", sda: "D21", sck: "D18", mosi: "D23", dc: "D16", cs: "D5", rst: "D17" },
    buttons: { up: "D32", down: "D33", left: "D25", right: "D26", select: "D27" },
    joystick: { x: "D34", y: "D35" },
    buzzer: "D4",
  },
};

export type BoardName = keyof typeof BOARDS;
type Pins = (typeof BOARDS)[BoardName]["pins"];

const ROTATE = `"rotate": 0 // or 90, 180 or 270, clockwise`;

const i2c = (driver: string, { scl, sda }: Pins) => [
  `"driver": "${driver}",`,
  `"scl": "${scl}", // may be marked SCK`,
  `"sda": "${sda}",`,
  `"address": "0x3C", // a few are at "0x3D"`,
];

const spi = (driver: string, { sck, mosi, dc, cs, rst }: Pins) => [
  `"driver": "${driver}",`,
  `"sck": "${sck}", // may be marked CLK, SCL or D0`,
  `"mosi": "${mosi}", // may be marked DIN, SDA or D1`,
  `"dc": "${dc}", // may be marked A0 or RS`,
  `"cs": "${cs}", // may be marked CE. Leave it out if the screen has none`,
  `"rst": "${rst}",`,
];

const colour = (driver: string, width: number, height: number, others: string) => (pins: Pins) => [
  ...spi(driver, pins),
  `"width": ${width}, // ${others}`,
  `"height": ${height},`,
  `"invert": false, // true, if the background is white`,
  `"swapRedBlue": false, // true, if the apples are blue`,
  ROTATE,
];

const OLED_HEIGHT = `"height": 64, // or 32; or 48, for one of 64 x 48`;

export const SCREENS: Record<string, (pins: Pins) => string[]> = {
  ssd1306: (pins) => [...i2c("ssd1306", pins), OLED_HEIGHT, ROTATE],
  "ssd1306-spi": (pins) => [...spi("ssd1306", pins), OLED_HEIGHT, ROTATE],
  sh1106: (pins) => [...i2c("sh1106", pins), ROTATE],
  "sh1106-spi": (pins) => [...spi("sh1106", pins), ROTATE],
  pcd8544: (pins) => [
    ...spi("pcd8544", pins),
    `"contrast": 0.5, // from 0 to 1: raise it if the picture is faint`,
    ROTATE,
  ],
  st7735: colour("st7735", 128, 160, "or 128 x 128, or 80 x 160"),
  st7789: colour("st7789", 240, 240, "or 135 x 240, 170 x 320, 240 x 280 or 240 x 320"),
  ili9341: colour("ili9341", 240, 320, "its only size"),
  other: () => [
    `"setup": "${SETUP_FILE}", // your own code, which gets the screen going`,
    `"width": 128, // 48 to 320`,
    `"height": 64,`,
    `"bpp": 1 // bits a pixel`,
  ],
};

const spaced = (record: object) =>
  `{ ${Object.entries(record)
    .map(([key, value]) => `"${key}": "${value}"`)
    .join(", ")} }`;

export function configFor(screen: string, board: BoardName): string {
  const { name, port, baudRate, budget, pins, buttons, joystick, buzzer } = BOARDS[board];
  return `{
  "version": 1,
  "board": "diy",
  // \`adder devices\` lists the ports in reach.
  // "port": "${port}",
  "baudRate": ${baudRate},
  "diy": {
    // The pins below suit an ${name}, and are checked against one. For another board, take this line out.
    "board": "${board}",
    "screen": {
      ${SCREENS[screen](pins).join("\n      ")}
    },
    // Give left and right, or all four ways. Select is optional with either set.
    // A button joins its pin to ground. BTN1 is the board's own.
    "buttons": ${spaced(buttons)},
    // An analogue joystick, in place of the four ways.
    // "joystick": ${spaced(joystick)},
    // A piezo buzzer, between this pin and ground.
    // "buzzer": "${buzzer}",
    // The kB of Storage that the game may take.
    "budget": ${budget}
  }
}
`;
}
