// Which pins a board uses, and which of a chip's pins cannot do a job. The facts are from the firmware's source.
import type { Wiring } from "../../drivers/wiring";
import { SCREEN_PINS } from "./screen";

export type Wired = Omit<Wiring, "needsUsbConsole">;

/** Every pin in use, by its place in the config. */
export function pinsOf(wiring: Wired): [key: string, pin: string][] {
  const pins: Record<string, string | undefined> = { buzzer: wiring.buzzer };
  for (const key of SCREEN_PINS)
    pins[`screen.${key === "cs" && wiring.driver === "pcd8544" ? "ce" : key}`] = wiring[key];
  for (const axis of ["x", "y"] as const) pins[`joystick.${axis}`] = wiring.joystick?.[axis];
  wiring.roles.forEach((role, index) => (pins[`buttons.${role}`] = wiring.buttons[index]));
  return Object.entries(pins).filter((entry): entry is [string, string] => !!entry[1]);
}

interface Use {
  /** The first word of its key. */
  job: string;
  pin: string;
  pull: string;
  /** The pins of the buttons before it. */
  watched: string[];
}

/** Says why a pin cannot do its job, and what would. */
type Rule = (use: Use) => string | false | undefined;

interface Chip {
  /** Matches its `process.env.BOARD`. */
  models: RegExp;
  rules: Rule[];
}

const isAmong = (pin: string, first: number, last: number) =>
  /^D\d/.test(pin) && +pin.slice(1) >= first && +pin.slice(1) <= last;

const ESP32_SPARE = "Use D4, D13, D14, D16 to D19, D21 to D23, D27, D32 or D33";

const closesToGround: Rule = ({ pull }) =>
  pull === "input_pulldown" &&
  "closes to power, but an ESP32 pulls up every pin that it watches. Wire the button to ground";

const watchesOneOfEachNumber: Rule = ({ job, pin, watched }) => {
  const twin = watched.find((other) => /^[A-I]\d/.test(other) && other.slice(1) === pin.slice(1));
  return (
    job === "buttons" &&
    twin &&
    `cannot be watched with ${twin}, as their numbers are the same. Move one`
  );
};

export const CHIPS = {
  esp32: {
    models: /^ESP32[^CS]*$/,
    rules: [
      ({ pin }) =>
        (!/^(D|BTN|LED)/.test(pin) || /^D(2[0489]|3[01]|[4-9]\d)$/.test(pin)) &&
        `is not on an ESP32. ${ESP32_SPARE}`,
      ({ pin }) => isAmong(pin, 6, 11) && `belongs to the ESP32's flash. ${ESP32_SPARE}`,
      ({ job, pin }) => job === "buttons" && pin === "D12" && `cannot be watched. ${ESP32_SPARE}`,
      ({ job, pin }) =>
        job !== "joystick" &&
        isAmong(pin, 34, 39) &&
        `${job === "buttons" ? "has no pull resistor" : "is only an input"}. ${ESP32_SPARE}`,
      ({ job, pin }) =>
        job === "joystick" && !isAmong(pin, 32, 39) && "cannot read a voltage. Use D32 to D39",
      ({ job, pin }) =>
        job === "buzzer" &&
        isAmong(pin, 25, 26) &&
        `is a DAC, on which a buzzer is silent. ${ESP32_SPARE}`,
      closesToGround,
    ],
  },
  laterEsp32: { models: /^ESP32[CS]/, rules: [closesToGround] },
  pico: {
    models: /^PICO/,
    rules: [
      ({ pin }) => /^D/.test(pin) && "is not on a Pico, whose pins start with A or B",
      ({ job, pin }) =>
        job === "joystick" &&
        !/^(A[0-7]|B[01])$/.test(pin) &&
        "cannot read a voltage. Use A0 to A7, or B1",
      watchesOneOfEachNumber,
    ],
  },
} satisfies Record<string, Chip>;

/** The first pin that cannot do its job on that chip: its key, and why. */
export function faultOn({ rules }: Chip, wiring: Wired): [key: string, fault: string] | undefined {
  for (const [key, pin] of pinsOf(wiring)) {
    const index = wiring.buttons.indexOf(pin);
    const watched = wiring.buttons.slice(0, Math.max(index, 0));
    const use = { job: key.split(".")[0], pin, pull: wiring.pulls[index] ?? "", watched };
    const fault = rules.map((rule) => rule(use)).find(Boolean);
    if (fault) return [key, `the pin ${pin} ${fault}`];
  }
  return undefined;
}
