// Solomon Systech's SSD1306, from the command tables of its data sheet.
import type { Controller } from "./controller";
import { GLASS_HEIGHT, GLASS_WIDTH } from "./glass";

export const enum Command {
  /** Then 0: data runs along the columns of a page. */
  Addressing = 0x20,
  Columns = 0x21,
  Pages = 0x22,
  StopScrolling = 0x2e,
  /** Plus the row of memory that shows at the top. */
  StartLine = 0x40,
  Contrast = 0x81,
  ChargePump = 0x8d,
  /** These two turn the picture to how modules are built, with their pins at the top. */
  FlipColumns = 0xa1,
  FlipRows = 0xc8,
  ShowMemory = 0xa4,
  NotInverted = 0xa6,
  /** Then the last row. */
  Multiplex = 0xa8,
  Off = 0xae,
  On = 0xaf,
  RowOffset = 0xd3,
  RowWiring = 0xda,
}

/** Narrow glass lies in the middle of the memory. */
const MARGIN = (128 - GLASS_WIDTH) / 2;
const PUMP_ON = 0x14;
/** How the rows of the glass are wired: in turn from each side for 48 or 64, and from one side for 32. */
const ALTERNATE = 0x12;
const SEQUENTIAL = 0x02;

export const ssd1306: Controller = {
  // With no reset pin, it is as the last program left it. So nothing is assumed.
  // prettier-ignore
  start: () => [
    Command.Off, Command.StopScrolling,
    Command.Multiplex, GLASS_HEIGHT - 1,
    Command.RowWiring, GLASS_HEIGHT > 32 ? ALTERNATE : SEQUENTIAL,
    Command.RowOffset, 0,
    Command.StartLine, Command.FlipColumns, Command.FlipRows,
    Command.Addressing, 0,
    Command.Contrast, (wiring.contrast * 255) | 0,
    Command.ChargePump, PUMP_ON,
    Command.ShowMemory, Command.NotInverted, Command.On,
  ],
  aim: (bank, left, right) => [
    Command.Columns,
    left + MARGIN,
    right + MARGIN,
    Command.Pages,
    bank,
    bank,
  ],
};
