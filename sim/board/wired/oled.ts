import { Chip } from "./chip";

const PAGES = 8;

/** By command: how many bytes follow it. */
const ARGUMENTS: Record<number, number | undefined> = {
  ...{ 0x20: 1, 0x21: 2, 0x22: 2, 0x81: 1, 0x8d: 1, 0xa8: 1, 0xad: 1 },
  ...{ 0xd3: 1, 0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1 },
};

/** What the data sheet gives for after a reset. */
const resetState = () => ({
  /** 0 runs along a page and on to the next. 2 stays in its page. */
  addressing: 2,
  columns: [0, 127],
  pages: [0, PAGES - 1],
  column: 0,
  page: 0,
  startLine: 0,
  offset: 0,
  rows: 64,
  isAlternate: true,
  flipsColumns: false,
  flipsRows: false,
  isPumping: false,
  isOn: false,
  isInverted: false,
  isAllOn: false,
  /** The command whose bytes are arriving. */
  pending: [] as number[],
});

/** An SSD1306 has these, and an SH1106 takes their bytes for commands. */
const SSD1306_ONLY = [0x20, 0x21, 0x22, 0x2e, 0x8d];

/** An SSD1306 or an SH1106 on a usual module, which needs its charge pump and both flips. */
export class Oled extends Chip {
  private state = resetState();

  private columns: number;

  constructor(
    private glass: { width: number; height: number },
    private isSh1106: boolean,
  ) {
    super((isSh1106 ? 132 : 128) * PAGES);
    this.columns = this.memory.length / PAGES;
  }

  reset(): void {
    this.state = resetState();
  }

  protected command(byte: number): void {
    const { state } = this;
    state.pending.push(byte);
    const [code, first, second] = state.pending;
    if (this.isSh1106 ? SSD1306_ONLY.includes(code) : code === 0xad)
      throw new Error(`This controller has no command ${code.toString(16)}`);
    if (state.pending.length <= (ARGUMENTS[code] ?? 0)) return;
    state.pending = [];
    const isOdd = !!(code & 1);
    if (code === 0x20) state.addressing = first & 3;
    else if (code === 0x21) state.columns = [(state.column = first & 127), second & 127];
    else if (code === 0x22) state.pages = [(state.page = first & 7), second & 7];
    else if (code < 0x10) state.column = (state.column & 0xf0) | code;
    else if (code < 0x20) state.column = (state.column & 15) | ((code & 15) << 4);
    else if (code >> 3 === 0xb0 >> 3) state.page = code & 7;
    else if (code === 0xad) state.isPumping = !!(first & 1);
    else if (code >> 6 === 1) state.startLine = code & 63;
    else if (code === 0x8d) state.isPumping = !!(first & 4);
    else if (code === 0xa8) state.rows = (first & 63) + 1;
    else if (code === 0xd3) state.offset = first & 63;
    else if (code === 0xda) state.isAlternate = !!(first & 0x10);
    else if (code >> 1 === 0xa0 >> 1) state.flipsColumns = isOdd;
    else if (code >> 1 === 0xa4 >> 1) state.isAllOn = isOdd;
    else if (code >> 1 === 0xa6 >> 1) state.isInverted = isOdd;
    else if (code >> 1 === 0xae >> 1) state.isOn = isOdd;
    else if (code >> 4 === 0xc) state.flipsRows = !!(code & 8);
    // The rest of those with arguments set only timing and brightness.
    else if (!ARGUMENTS[code] && code !== 0x2e)
      throw new Error(`The OLED's command ${code.toString(16)} is not modelled`);
  }

  protected data(byte: number): void {
    const { state } = this;
    if (state.addressing === 1) throw new Error("Vertical addressing is not modelled");
    if (state.column >= this.columns) throw new Error("The OLED has no such column");
    this.memory[state.page * this.columns + state.column] = byte;
    if (state.column++ < state.columns[1] || state.addressing) return;
    state.column = state.columns[0];
    state.page = state.page < state.pages[1] ? state.page + 1 : state.pages[0];
  }

  pixel(x: number, y: number): number {
    const { state, columns } = this;
    const { width, height } = this.glass;
    x += (columns - width) / 2;
    // With the wrong wiring of rows, a real one shows a garbled picture.
    const isDriven = state.rows === height && state.isAlternate === height > 32;
    if (!state.isOn || !state.isPumping || !isDriven) return 0;
    const column = state.flipsColumns ? x : columns - 1 - x;
    const row = ((state.flipsRows ? y : height - 1 - y) + state.startLine + state.offset) & 63;
    const bit = (this.memory[(row >> 3) * columns + column] >> (row & 7)) & 1;
    return +(state.isAllOn || !!bit !== state.isInverted);
  }
}
