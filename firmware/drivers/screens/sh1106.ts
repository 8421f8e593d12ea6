// Sino Wealth's SH1106. It has most of the SSD1306's commands, but is addressed a page at a time.
import type { Controller } from "./controller";
import { Command } from "./ssd1306";

/** The first three are added to a value. */
const enum Own {
  ColumnLow = 0x00,
  ColumnHigh = 0x10,
  Page = 0xb0,
  Converter = 0xad,
}

const CONVERTER_ON = 0x8b;
const ALTERNATE = 0x12;
/** Its memory is 132 wide, and the glass lies in the middle. */
const MARGIN = 2;

export const sh1106: Controller = {
  // prettier-ignore
  start: () => [
    Command.Off,
    Command.Multiplex, 63,
    Command.RowWiring, ALTERNATE,
    Command.RowOffset, 0,
    Command.StartLine, Command.FlipColumns, Command.FlipRows,
    Command.Contrast, (wiring.contrast * 255) | 0,
    Own.Converter, CONVERTER_ON,
    Command.ShowMemory, Command.NotInverted, Command.On,
  ],
  aim: (bank, left) => [
    Own.Page + bank,
    Own.ColumnLow + ((left + MARGIN) & 15),
    Own.ColumnHigh + ((left + MARGIN) >> 4),
  ],
};
