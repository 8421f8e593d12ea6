import { Chip } from "./chip";

const COLUMNS = 84;
const BANKS = 6;

/** By its bits D and E. */
const enum Showing {
  Blank = 0,
  AllOn = 1,
  Normal = 4,
  Inverted = 5,
}

const resetState = () => ({
  isAsleep: true,
  isVertical: false,
  isExtended: false,
  showing: Showing.Blank,
  voltage: 0,
  column: 0,
  bank: 0,
});

/** A PCD8544. It does nothing until it has been reset. */
export class Pcd8544 extends Chip {
  private state?: ReturnType<typeof resetState>;

  constructor() {
    super(COLUMNS * BANKS);
  }

  reset(): void {
    this.state = resetState();
  }

  protected command(byte: number): void {
    const { state } = this;
    if (!state) return;
    if (byte >> 3 === 4) {
      state.isAsleep = !!(byte & 4);
      state.isVertical = !!(byte & 2);
      state.isExtended = !!(byte & 1);
    } else if (state.isExtended) {
      if (byte & 0x80) state.voltage = byte & 127;
    } else if (byte & 0x80) state.column = byte & 127;
    else if (byte & 0x40) state.bank = byte & 7;
    else if (byte & 8) state.showing = byte & 5;
  }

  protected data(byte: number): void {
    const { state } = this;
    if (!state) return;
    if (state.isVertical) throw new Error("Only the PCD8544's horizontal addressing is modelled");
    if (state.column >= COLUMNS || state.bank >= BANKS)
      throw new Error("The PCD8544 has no such address");
    const next = state.bank * COLUMNS + state.column + 1;
    this.memory[next - 1] = byte;
    state.column = next % COLUMNS;
    state.bank = Math.floor(next / COLUMNS) % BANKS;
  }

  pixel(x: number, y: number): number {
    const { state } = this;
    if (!state || state.isAsleep || !state.voltage || state.showing === Showing.Blank) return 0;
    const bit = (this.memory[(y >> 3) * COLUMNS + x] >> (y & 7)) & 1;
    return +(state.showing === Showing.AllOn || !!bit === (state.showing === Showing.Normal));
  }
}
