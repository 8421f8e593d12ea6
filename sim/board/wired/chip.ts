/** A model of a screen's controller, with its glass. Like a real one, it powers on with noise in its memory. */
export abstract class Chip {
  /** Commands and data alike. */
  bytesTaken = 0;
  protected memory: Uint8Array;

  constructor(bytes: number) {
    this.memory = new Uint8Array(bytes).map((_, at) => at * 157);
  }

  /** As its reset pin does. Its memory stays. */
  abstract reset(): void;
  /** A pixel of the glass: a bit, or a 16-bit colour. */
  abstract pixel(x: number, y: number): number;
  protected abstract command(byte: number): void;
  protected abstract data(byte: number): void;

  take(byte: number, isData: boolean): void {
    this.bytesTaken++;
    if (isData) this.data(byte);
    else this.command(byte);
  }
}
