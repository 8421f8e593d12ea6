// Philips's PCD8544, of the Nokia 5110, from the instruction set in its data sheet.
import type { Controller } from "./controller";

/** Most are added to a value. */
const enum Command {
  Basic = 0x20,
  Normal = 0x0c,
  Bank = 0x40,
  Column = 0x80,
  /** The three after this are understood only once it has been given. */
  Extended = 0x21,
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
    Command.Voltage + ((wiring.contrast * 127) | 0),
    Command.Temperature + COEFFICIENT,
    Command.Bias + ONE_IN_48,
    Command.Basic,
    Command.Normal,
  ],
  aim: (bank, left) => [Command.Bank + bank, Command.Column + left],
};
