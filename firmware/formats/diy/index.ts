// Reads the "diy" key of the config.
import type { ColourDriver, Wiring } from "../../drivers/wiring";
import { readControls } from "./controls";
import { panelOf } from "./panels";
import { CHIPS, faultOn, pinsOf } from "./pins";
import { pinName, refuse, type Diy } from "./schema";
import { readScreen } from "./screen";

export { pinsOf } from "./pins";
export { DIY_SCHEMA, type Diy } from "./schema";

const PICO_CONSOLE = ["B6", "B7"];

/** Refuses whatever the schema alone lets through. */
export function readWiring(diy: Diy): Wiring {
  const { glass, ...screen } = readScreen(diy.screen);
  if (diy.setup && diy.screen.setup)
    refuse(
      "setup",
      "there is one setup. Move this code into the screen's, which can call press too",
    );
  const wiring = {
    ...screen,
    ...readControls(diy),
    hasSetup: !!(diy.setup ?? diy.screen.setup),
    ...(diy.buzzer && { buzzer: pinName(diy.buzzer) }),
  };
  const pins = pinsOf(wiring);
  for (const [key, name] of pins) {
    const [first] = pins.find(([, other]) => other === name)!;
    if (first !== key) refuse(key, `the pin ${name} is used twice. It is also diy.${first}`);
  }
  const fault = diy.board && faultOn(CHIPS[diy.board], wiring);
  if (fault) refuse(...fault);
  const names = pins.map(([, name]) => name);
  return {
    ...wiring,
    ...(glass && { panel: panelOf(screen.driver as ColourDriver, glass, screen.quarters, names) }),
    needsUsbConsole: names.some((name) => PICO_CONSOLE.includes(name)),
  };
}
