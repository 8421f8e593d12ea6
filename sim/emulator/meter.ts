// Counts the work of the emulator's firmware, and watches its native stack. The emulator is C that
// has been translated to JavaScript, a statement to a line, so the count is of lines that run. It is
// the same on any computer, however busy. docs/performance.md says how it compares with hardware.

/** What a byte from external flash costs, besides the emulator's own code for it. */
const FLASH_BYTE_WORK = 20;
/** A Pixl.js's stack frames against those of the Bangle.js 1 emulator. */
const DEVICE_STACK_SHARE = 0.6;

/** The places in `readings`, which the firmware writes to. */
const [WORK, STACK_NOW, STACK_LOWEST] = [0, 1, 2];

/** As against a declaration, a label, or a line that opens or closes a block. */
const isStatement = (line: string) => /^ +(?!var )[^ };]/.test(line) && !/[{:]$/.test(line);

function countStatements(code: string): string {
  const lines = code.split("\n");
  // Statements that follow one another run together, so one sum before them does for all.
  for (let end = 0, start; (start = end) < lines.length; end++) {
    while (end < lines.length && isStatement(lines[end])) end++;
    if (end > start) lines[start] = `readings[${WORK}] += ${end - start};${lines[start]}`;
  }
  return lines.join("\n");
}

function watchStack(code: string): string {
  return code.replace(
    /__stack_pointer = (\$\w+);/g,
    (move, to) =>
      `${move} readings[${STACK_NOW}] = ${to}; if (${to} < readings[${STACK_LOWEST}]) readings[${STACK_LOWEST}] = ${to};`,
  );
}

export class Meter {
  readonly readings = new Float64Array(3);
  private stackTop = 0;

  /** The firmware's source, made to write to a variable `readings`. */
  attach(source: string): string {
    const [head, functions, tail] = source.split(/\/\/ EMSCRIPTEN_(?:START|END)_FUNCS/);
    const top = /var __stack_pointer = (\d+)/.exec(source);
    if (!tail || !top) throw new Error("The meter does not know this build of the emulator.");
    this.stackTop = this.readings[STACK_LOWEST] = +top[1];
    return head + watchStack(countStatements(functions)) + tail;
  }

  get work(): number {
    return this.readings[WORK];
  }

  chargeFlashRead(): void {
    this.readings[WORK] += FLASH_BYTE_WORK;
  }

  workOf(action: () => void): number {
    const before = this.work;
    action();
    return this.work - before;
  }

  /** Estimated bytes of a device's stack that are in use. */
  get stack(): number {
    return this.depthAt(STACK_NOW);
  }

  /** The most that `stack` is during `action`. */
  deepestIn(action: () => void): number {
    this.readings[STACK_LOWEST] = this.stackTop;
    action();
    return this.depthAt(STACK_LOWEST);
  }

  private depthAt(reading: number): number {
    return Math.round(DEVICE_STACK_SHARE * (this.stackTop - this.readings[reading]));
  }
}
