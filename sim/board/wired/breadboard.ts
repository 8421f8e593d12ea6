// What a virtual board has on its pins: the configured screen, controls and buzzer.
import { pinsOf } from "../../../firmware/formats/diy";
import type { Wiring } from "../../../firmware/drivers/wiring";
import type { Target } from "../../../firmware/targets/target";
import { Lcd } from "../lcd";
import { busesTo, Pin } from "./buses";
import { Canvas, Framebuffer } from "./framebuffer";
import { ScreenModule } from "./module";
import { leanOf, Stick } from "./stick";
import { Tft } from "./tft";
import { turnedBox, turnedSize } from "./turn";

/** A note lasts until its pin is next written. The page is told of one of this length. */
const NOTE_MS = 60;

export class Breadboard {
  readonly wiring: Wiring;
  readonly lcd: Lcd;
  /** Unless the owner's setup drives the screen. That is not run here: the picture and the presses are all that it gives. */
  readonly screen?: ScreenModule;
  readonly stick?: Stick;
  /** The name of the chip's own bus that the screen is on, or "". */
  bus = "";
  private modes: Record<string, string | undefined> = {};
  private bytesShown = 0;
  private waited = 0;
  private press?: (name: string) => void;

  constructor(
    private target: Target,
    private beep?: (milliseconds: number, hertz: number) => void,
  ) {
    const { display } = target;
    const wiring = (this.wiring = target.wiring!);
    if (wiring.driver !== "setup") this.screen = new ScreenModule(target, () => this.waited);
    if (wiring.joystick) this.stick = new Stick(wiring.joystick);
    this.lcd = this.screen && !wiring.panel ? new Framebuffer(display) : new Lcd(display);
    // The picture is the chip's. This only counts what is written.
    if (this.screen?.chip instanceof Tft)
      this.screen.chip.onWrite = (box) => {
        const glass = turnedSize(display, wiring.quarters);
        const { x1, y1, x2, y2 } = turnedBox(box, glass, (4 - wiring.quarters) % 4);
        this.lcd.fillRect(x1, y1, x2, y2);
      };
  }

  /** Works a control, and gives what its pin then reads. That is undefined if it has no pin, or lacks the right resistor. */
  work(index: number, isDown: boolean): boolean | undefined {
    const { roles, buttons, pulls } = this.wiring;
    const [role, pin, pull] = [roles[index - 1], buttons[index - 1], pulls[index - 1]];
    if (pin)
      return pull && this.modes[pin] !== pull ? undefined : isDown !== (pull === "input_pullup");
    if (this.stick) this.stick.move(leanOf(role, isDown));
    else if (isDown && role) this.press?.(role);
    return undefined;
  }

  /** A colour screen's waits as it starts pass at once, as a launch's own work does. Its chip is told of them. */
  skipsWait(milliseconds: number): boolean {
    const { chip, isPowered } = this.screen ?? {};
    const skips = !!isPowered && chip instanceof Tft && chip.isStarting;
    if (skips) this.waited += milliseconds;
    return skips;
  }

  /** The screen, with its picture brought up to date with what its chip has been sent. */
  look(): Lcd {
    const { screen } = this;
    if (screen && screen.chip.bytesTaken !== this.bytesShown) {
      this.bytesShown = screen.chip.bytesTaken;
      this.lcd.shown.set(screen.picture());
    }
    return this.lcd;
  }

  /** What it adds to a freshly reset interpreter. */
  globals(): Record<string, unknown> {
    const { wiring, lcd, target } = this;
    this.modes = {};
    this.press = undefined;
    const pins = pinsOf(wiring).map(([, name]) => new Pin(name, wiring.buttons.indexOf(name) + 1));
    return {
      ...Object.fromEntries(pins.map((pin) => [pin.name, pin])),
      ...(this.screen && busesTo(this.screen, (name) => (this.bus = name))),
      Pin,
      Graphics: {
        [Symbol.hasInstance]: (value: unknown) => value === lcd,
        createArrayBuffer: (width: number, height: number, _: 1, how: { buffer?: ArrayBuffer }) =>
          how.buffer
            ? new Canvas({ ...target.display, width, height }, how.buffer)
            : (lcd as Framebuffer).renew(),
      },
      Function: () => (ready: (graphics: Lcd) => void, press: (name: string) => void) => {
        this.press = press;
        ready(lcd);
      },
      pinMode: ({ name }: Pin, mode: string) => (this.modes[name] = mode),
      digitalWrite: ({ name }: Pin, level: number) => this.screen?.drive(name, !!level),
      analogRead: ({ name }: Pin) => this.stick!.read(name),
      analogWrite: (_pin: Pin, _share: number, { freq }: { freq: number }) =>
        this.beep?.(NOTE_MS, freq),
    };
  }
}
