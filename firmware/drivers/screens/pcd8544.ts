// Philips's PCD8544, of the Nokia 5110, from the instruction set in its data sheet.
import type { Controller } from "./controller";

/** Most are added to a value. */
const enum Command {
  Basic = 0x20,
  Normal = 0x0c,
  Bank = 0x40,
  Column = 0x80,
  Extended = 0x21,
}

/** These are understood only between Extended and Basic. */
const enum Setting {
  Temperature = 0x04,
  Bias = 0x10,
  Voltage = 0x80,
}

/** The data sheet's choice for 48 rows. */
const ONE_IN_48 = 3;
const COEFFICIENT = 2;

export const pcd8544: Controller = {
  start: () => [
    Command.Extended,
    Setting.Voltage + ((wiring.contrast * 127) | 0),
    Setting.Temperature + COEFFICIENT,
    Setting.Bias + ONE_IN_48,
    Command.Basic,
    Command.Normal,
  ],
  aim: (bank, left) => [Command.Bank + bank, Command.Column + left],
};
