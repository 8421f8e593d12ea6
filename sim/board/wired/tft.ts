import { Order, type Glass } from "../../../firmware/formats/diy/panels";
import type { Corners } from "../lcd";
import { Chip } from "./chip";

/** From the data sheets: for how many milliseconds it hears nothing after a reset, and after it wakes. */
const RESET_MS = 120;
const WAKE_MS = 5;
/** A clock of whole milliseconds may be this much behind a timer. */
const SLACK_MS = 1;
/** These set only its voltages, its timing and its gamma. */
const isTuning = (code: number) => code >= 0xb0 || [0x00, 0x13, 0x26].includes(code);

const resetState = () => ({
  isAwake: false,
  isOn: false,
  isInverted: false,
  is16Bit: false,
  order: 0,
  columns: [0, 0],
  rows: [0, 0],
  column: 0,
  row: 0,
});

/** An ST7735, an ST7789 or an ILI9341. It does nothing until it has been reset. */
export class Tft extends Chip {
  /** Each command since the reset that is not part of drawing, with its bytes. */
  heard: number[][] = [];
  /** Is told where on the glass each write is about to go. */
  onWrite?: (box: Corners) => void;
  private state?: ReturnType<typeof resetState>;
  private deafUntil = 0;
  private pending: number[] = [];
  private high?: number;
  private width: number;
  private height: number;

  constructor(
    private glass: Glass,
    private now: () => number,
  ) {
    const [left, top, right, bottom] = glass.margins;
    const [width, height] = [left + glass.width + right, top + glass.height + bottom];
    super(2 * width * height);
    [this.width, this.height] = [width, height];
  }

  /** It has been reset, and not yet told what a pixel is. */
  get isStarting(): boolean {
    return !!this.state && !this.state.is16Bit;
  }

  reset(): void {
    this.state = resetState();
    this.heard = [];
    this.deafUntil = this.now() + RESET_MS;
  }

  protected command(code: number): void {
    const { state } = this;
    this.pending = [];
    if (code === 0x01) return this.reset();
    if (!state || this.now() + SLACK_MS < this.deafUntil) return;
    this.pending = [code];
    if (code < 0x2a || code > 0x2c) this.heard.push(this.pending);
    if (code === 0x11) {
      if (!state.isAwake) this.deafUntil = this.now() + WAKE_MS;
      state.isAwake = true;
    } else if (code >> 1 === 0x20 >> 1) state.isInverted = !!(code & 1);
    else if (code >> 1 === 0x28 >> 1) state.isOn = !!(code & 1);
    else if (code === 0x2c) this.beginWrite();
    else if (![0x2a, 0x2b, 0x36, 0x3a].includes(code) && !isTuning(code))
      throw new Error(`The colour screen's command ${code.toString(16)} is not modelled`);
  }

  protected data(byte: number): void {
    const { state, pending } = this;
    if (!state || !pending.length) return;
    if (pending[0] === 0x2c) return this.takeHalf(byte);
    pending.push(byte);
    const span = () => [(pending[1] << 8) | pending[2], (pending[3] << 8) | pending[4]];
    if (pending[0] === 0x2a && pending.length === 5) state.columns = span();
    else if (pending[0] === 0x2b && pending.length === 5) state.rows = span();
    else if (pending[0] === 0x36) state.order = byte;
    else if (pending[0] === 0x3a) state.is16Bit = (byte & 7) === 5;
  }

  /** Where an address lies in the memory, as that is seen with the glass upright. */
  private place(column: number, row: number): number[] {
    const order = this.state!.order ^ this.glass.upright;
    const [x, y] = order & Order.SwapsAxes ? [row, column] : [column, row];
    if (x >= this.width || y >= this.height)
      throw new Error(`The colour screen has no column ${column} in row ${row}`);
    return [
      order & Order.MirrorsX ? this.width - 1 - x : x,
      order & Order.MirrorsY ? this.height - 1 - y : y,
    ];
  }

  private beginWrite(): void {
    const state = this.state!;
    const { columns, rows } = state;
    if (columns[0] > columns[1] || rows[0] > rows[1]) throw new Error("The window is empty");
    [state.column, state.row, this.high] = [columns[0], rows[0], undefined];
    const [left, top] = this.glass.margins;
    const [[xa, ya], [xb, yb]] = [0, 1].map((end) => this.place(columns[end], rows[end]));
    this.onWrite?.({ x1: xa - left, y1: ya - top, x2: xb - left, y2: yb - top });
  }

  private takeHalf(byte: number): void {
    const state = this.state!;
    if (this.high === undefined) return void (this.high = byte);
    if (!state.is16Bit) throw new Error("Only 16 bits a pixel are modelled");
    if (state.row > state.rows[1]) throw new Error("More pixels were sent than the window holds");
    const [x, y] = this.place(state.column, state.row);
    this.memory[2 * (y * this.width + x)] = this.high;
    this.memory[2 * (y * this.width + x) + 1] = byte;
    this.high = undefined;
    if (state.column++ < state.columns[1]) return;
    state.column = state.columns[0];
    state.row++;
  }

  pixel(x: number, y: number): number {
    const { state, glass } = this;
    if (!state?.isAwake || !state.isOn) return 0;
    const at = 2 * ((y + glass.margins[1]) * this.width + x + glass.margins[0]);
    const stored = (this.memory[at] << 8) | this.memory[at + 1];
    const colour = state.isInverted === glass.inverts ? stored : stored ^ 0xffff;
    if (!((state.order ^ glass.upright) & Order.BlueFirst)) return colour;
    return ((colour & 31) << 11) | (colour & 0x7e0) | (colour >> 11);
  }
}
