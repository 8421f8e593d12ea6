// Talks to Espruino's console: one expression, one answer.
import { Stopped, UserError } from "../formats/errors";
import { REFUSED, TAKEN } from "./packets";
import { afterPatience } from "./patience";
import { BAUD_RATES, type Wire } from "./wire";

const ANSWER_MS = 20_000;
/** A write may first have to compact Storage, and a slow serial line takes a second for each. */
export const WRITE_MS = 60_000;
/** Once the work is done or has failed, the device gets this long to hear that it may start again. */
const PARTING_MS = 3000;
/** At each rate, until the device has answered. An ESP32 restarts as its port is opened, so the rates come round again. */
const RATE_MS = 1000;
const RATE_ROUNDS = 4;
/** More than any Bluetooth link carries at once. */
const LONG_LINE = 256;
/** A device that prints without end must not fill our memory. */
const MAX_BUFFER = 256 * 1024;

const CTRL_C = "\x03";
/** Turns the echo off for one line. */
const DLE = "\x10";
/** A global that only a reset takes away. */
const STALE = "global.adderStale";

/** The device ran the code, and it threw. */
export class DeviceError extends UserError {}

class Silence extends UserError {}

export class Repl {
  private received = "";
  private closed = false;
  private answered = false;
  private count = 0;
  private onChange?: () => void;

  /** Once `signal` is aborted, every question fails, and only `resume` still speaks to the device. */
  constructor(
    private wire: Wire,
    private signal?: AbortSignal,
  ) {
    wire.onData = (text) => {
      // XON and XOFF may fall anywhere in the output.
      const plain = text.replaceAll("\x11", "").replaceAll("\x13", "");
      this.received = (this.received + plain).slice(-MAX_BUFFER);
      this.onChange?.();
    };
    wire.onClose = () => {
      this.closed = true;
      this.onChange?.();
    };
    signal?.addEventListener("abort", () => this.onChange?.());
  }

  get pieceBytes(): number | undefined {
    return this.wire.pieceBytes;
  }

  /** Finds the rate of a serial line, from `baudRate` on. A long answer then shows how much any other link carries. */
  async open(baudRate?: number): Promise<void> {
    if (this.wire.tune) return this.findRate(this.wire.tune, baudRate);
    await this.interrupt();
    await this.ask(`new Array(${LONG_LINE}).join(" ")`);
  }

  private async findRate(tune: NonNullable<Wire["tune"]>, first = BAUD_RATES[0]): Promise<void> {
    const rates = [...new Set([first, ...BAUD_RATES])];
    for (const rate of Array<number[]>(RATE_ROUNDS).fill(rates).flat()) {
      await tune(rate);
      try {
        return await this.interrupt(RATE_MS);
      } catch (error) {
        if (!(error instanceof Silence)) throw error;
      }
    }
    throw new UserError(
      `The device did not answer at ${rates.join(", ")} baud. Check that it runs Espruino, and its wiring.`,
    );
  }

  /** Ctrl-C clears half a line left by a cut link, and stops the console board. */
  async interrupt(patience?: number): Promise<void> {
    this.wire.discard?.();
    this.wire.write(CTRL_C);
    await this.awaitPrompt("1", patience);
  }

  /** Sends a packet. Returns whether the device took it. */
  async deliver(packet: string): Promise<boolean> {
    return (await this.exchange(packet, new RegExp(`([${TAKEN}${REFUSED}])`), WRITE_MS)) === TAKEN;
  }

  /** Stops whatever is running. */
  async reset(): Promise<void> {
    await this.ask(`${STALE}=1,reset()`);
    await this.awaitPrompt(`!${STALE}`);
  }

  /** Starts a program, or else the device's own. If it does not hear, there is nothing more to be done. */
  async resume(program?: string | null): Promise<void> {
    this.signal = undefined;
    const name = program ? `atob("${btoa(program)}")` : "";
    await this.ask(`load(${name})`, PARTING_MS).catch(() => {});
  }

  /** The value of an expression, by way of JSON. Text from users goes into it only as base64. */
  async ask<T>(expression: string, patience = ANSWER_MS): Promise<T> {
    const tag = `adder${++this.count}`;
    // The marks are joined on the device, in case the line is echoed anyway.
    const attempt = `(function(){try{return[${expression}]}catch(e){return{thrown:""+e}}})()`;
    const code = `print("<"+"${tag}"+JSON.stringify(${attempt})+"${tag}"+">")`;
    const result = await this.outcomeOf<T[] | { thrown: string }>(code, tag, patience);
    if (Array.isArray(result)) return result[0];
    throw new DeviceError(`The device reported: ${String(result.thrown).slice(0, 200)}`);
  }

  /** Runs a line, and gives the JSON that the device then prints between `<tag` and `tag>`. */
  async outcomeOf<T>(code: string, tag: string, patience: number): Promise<T> {
    const answer = await this.exchange(
      `${DLE}${code}\n`,
      new RegExp(`<${tag}(.*)${tag}>`),
      patience,
    );
    try {
      return JSON.parse(answer) as T;
    } catch {
      throw new UserError("The device's answer was garbled.");
    }
  }

  /** A device that is stopping or starting drops lines, so a harmless one is sent until `ready` is true. */
  async awaitPrompt(ready: string, patience = ANSWER_MS): Promise<void> {
    const number = 7_000_000 + 2 * ++this.count;
    const line = `${DLE}print(${number}+${ready})\n`;
    await this.exchange(line, new RegExp(`(${number + 1})`), patience, true);
  }

  /** Sends a line, and gives the first group of `answer` once the device has printed a match. */
  private exchange(
    line: string,
    answer: RegExp,
    patience: number,
    repeat = false,
  ): Promise<string> {
    return new Promise((resolve, reject) => {
      const finish = (outcome: string | UserError) => {
        cancel();
        this.onChange = undefined;
        if (outcome instanceof UserError) return reject(outcome);
        this.answered = true;
        resolve(outcome);
      };
      // Less and less often, so as not to fill the buffer of a device that is only slow.
      const again = (beats: number) =>
        repeat && Number.isInteger(Math.sqrt(beats)) && this.wire.write(line);
      const cancel = afterPatience(patience, () => finish(this.silence()), again);
      const look = () => {
        const outcome = answer.exec(this.received)?.[1] ?? this.obstacle();
        if (outcome !== undefined) finish(outcome);
      };
      this.received = "";
      const obstacle = this.obstacle();
      if (obstacle) return finish(obstacle);
      this.onChange = look;
      this.wire.write(line);
    });
  }

  private obstacle(): UserError | undefined {
    if (this.signal?.aborted) return new Stopped("Stopped.");
    if (this.closed) return new UserError("The link to the device was cut.");
    if (!/Invalid password|password>/.test(this.received)) return undefined;
    return new UserError(
      "The device's console is locked by a password. Remove it with E.setPassword() in the Web IDE, and try again.",
    );
  }

  private silence(): UserError {
    return new Silence(
      this.answered
        ? "The device stopped answering."
        : "The device did not answer. Check that it runs Espruino, and that a watch is set to Programmable.",
    );
  }
}
