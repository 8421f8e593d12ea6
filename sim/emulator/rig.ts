// A board of the owner's own, wired to the pins of Bangle.js 1's emulator.
import { pinsOf } from "../../firmware/formats/diy";
import { UserError } from "../../firmware/formats/errors";
import type { Wiring } from "../../firmware/drivers/wiring";
import type { Target } from "../../firmware/targets/target";
import { ScreenModule } from "../board/wired/module";
import { CENTRE, leanOf, readingsOf } from "../board/wired/stick";
import { Probe } from "./probe";
import type { FirmwareCore } from "./core";

/** The pins that the emulated watch does not use. It has no others, so they stand in for any. */
const SPARE_PINS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 15];
const isOwnButton = (name: string) => name.startsWith("BTN");

export class Rig {
  readonly screen: ScreenModule;
  /** The names that the config uses, by the place in SPARE_PINS of the pin that each is given. */
  private names: string[];
  private wiring: Wiring;

  constructor(
    private core: FirmwareCore,
    target: Target,
  ) {
    const wiring = (this.wiring = target.wiring!);
    if (wiring.hasSetup)
      throw new UserError("the emulator has no model of the parts that a setup file drives");
    this.names = pinsOf(wiring).flatMap(([, name]) => (isOwnButton(name) ? [] : name));
    this.screen = new ScreenModule(target, () => core.now);
    const probe = new Probe(this.screen);
    const nameOf = (pin: number) => this.names[SPARE_PINS.indexOf(pin)] ?? "";
    core.onPinWrite = (pin, level) => probe.write(nameOf(pin), level);
    core.onPinRead = (pin, level) => probe.read(nameOf(pin), level);
    wiring.pulls.forEach((pull, index) => pull && this.button(index + 1, false));
  }

  /** Code that takes the watch's screen away, and gives the pins their names. */
  get bootCode(): string {
    const pins = this.names.map((name, index) => `global.${name}=new Pin(${SPARE_PINS[index]});`);
    const { joystick } = this.wiring;
    // Its own analogRead gives only 0.
    const stick = `var stick=[${CENTRE},${CENTRE}];function analogRead(pin){return stick[+(pin==${joystick?.y})]}`;
    return `delete global.g;${pins.join("")}${joystick ? stick : ""}`;
  }

  button(index: number, down: boolean): void {
    const name = this.wiring.buttons[index - 1];
    if (!name) {
      const lean = leanOf(this.wiring.roles[index - 1], down);
      return this.core.send(`\x10stick=[${readingsOf(this.wiring.joystick!, lean).join()}]\n`);
    }
    if (isOwnButton(name)) return this.core.button(+name.slice("BTN".length) || 1, down);
    const isPulledUp = this.wiring.pulls[index - 1] === "input_pullup";
    this.core.setPin(SPARE_PINS[this.names.indexOf(name)], down !== isPulledUp);
  }
}
