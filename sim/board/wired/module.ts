// A screen as it is bought: a controller, and the pins that lead to it.
import type { Wiring } from "../../../firmware/drivers/wiring";
import type { Target } from "../../../firmware/targets/target";
import { shade } from "../shades";
import type { Chip } from "./chip";
import { Oled } from "./oled";
import { Pcd8544 } from "./pcd8544";
import { Tft } from "./tft";
import { turned, turnedSize } from "./turn";

/** What an SSD1306 that is off answers to a read. */
export const STATUS = 0x43;

export class ScreenModule {
  readonly wiring: Wiring;
  readonly chip: Chip;
  /** With its power off, it hears and answers nothing. */
  isPowered = true;
  /** By the pins' names. One that nothing has driven is undefined. */
  readonly levels: Record<string, boolean | undefined> = {};
  /** On I2C: the control byte that the next bytes fall under. */
  private control?: number;

  /** `now` is in milliseconds. */
  constructor(
    private target: Target,
    now: () => number,
  ) {
    const { driver, quarters } = (this.wiring = target.wiring!);
    if (target.glass) this.chip = new Tft(target.glass, now);
    else if (driver === "pcd8544") this.chip = new Pcd8544();
    else this.chip = new Oled(turnedSize(target.display, quarters), driver === "sh1106");
  }

  /** What a player sees, who holds it as the config says. */
  picture(): Uint32Array {
    const { display } = this.target;
    const { backlight, quarters } = this.wiring;
    const isLit = !backlight || this.levels[backlight];
    const pixels = new Uint32Array(display.width * display.height);
    for (let at = 0; at < pixels.length; at++) {
      const [x, y] = turned(at % display.width, Math.floor(at / display.width), display, quarters);
      pixels[at] = shade(display, isLit ? this.chip.pixel(x, y) : 0);
    }
    return pixels;
  }

  private get isAwake(): boolean {
    const { rst } = this.wiring;
    return this.isPowered && (!rst || !!this.levels[rst]);
  }

  get isSelected(): boolean {
    const { cs } = this.wiring;
    return this.isAwake && (!cs || this.levels[cs] === false);
  }

  drive(pin: string, level: boolean): void {
    this.levels[pin] = level;
    if (pin === this.wiring.rst && !level) this.chip.reset();
  }

  takeSpi(byte: number): void {
    if (this.isSelected) this.chip.take(byte, !!this.levels[this.wiring.dc!]);
  }

  /** An I2C transfer begins. Returns whether it is for this screen. */
  answersTo(address: number): boolean {
    this.control = undefined;
    return this.isAwake && address === this.wiring.address;
  }

  takeI2c(byte: number): void {
    const { control } = this;
    if (control === undefined) this.control = byte;
    else {
      this.chip.take(byte, !!(control & 0x40));
      // With its top bit set, a control byte is for one byte only.
      if (control & 0x80) this.control = undefined;
    }
  }
}
