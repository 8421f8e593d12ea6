// Talks to Espruino's console: one expression, one answer.
import { UserError } from "../formats/errors";

/** A connection that carries text. The command's is the Espruino CLI; the page has two of its own. */
export interface Wire {
  write(text: string): void;
  close(): void | Promise<void>;
  onData?: (text: string) => void;
  onClose?: () => void;
}

const ANSWER_MS = 6000;
/** A write may first have to compact Storage, and a slow serial line takes a second for each. */
export const WRITE_MS = 20_000;
/** A device that prints without end must not fill our memory. */
const MAX_BUFFER = 256 * 1024;

/** The device ran the code, and it threw. */
export class DeviceError extends UserError {}

export class Repl {
  private received = "";
  private closed = false;
  private answered = false;
  private count = 0;
  private onChange?: () => void;

  constructor(private wire: Wire) {
    wire.onData = (text) => {
      // XON and XOFF may fall anywhere in the output.
      this.received = (this.received + text.replaceAll("\x11", "").replaceAll("\x13", "")).slice(
        -MAX_BUFFER,
      );
      this.onChange?.();
    };
    wire.onClose = () => {
      this.closed = true;
      this.onChange?.();
    };
  }

  /** Ctrl-C clears half a line left by a cut link, and stops the console board. */
  async interrupt(): Promise<void> {
    this.wire.write("\x03");
    await pause(300);
  }

  /** Runs `reset()` or `load()`, which give no answer and drop what arrives while they work. */
  async restart(call: "reset()" | "load()"): Promise<void> {
    this.wire.write(`\x10${call}\n`);
    await pause(700);
  }

  /** The value of an expression, by way of JSON. Text from users goes into it only as base64. */
  ask<T>(expression: string, patience = ANSWER_MS): Promise<T> {
    const tag = `adder${++this.count}`;
    this.received = "";
    // DLE turns the echo off. The marks are joined on the device, in case the line is echoed anyway.
    const attempt = `(function(){try{return[${expression}]}catch(e){return{thrown:""+e}}})()`;
    this.wire.write(`\x10print("<"+"${tag}"+JSON.stringify(${attempt})+"${tag}"+">")\n`);
    return new Promise<T>((resolve, reject) => {
      const finish = (error?: UserError, value?: T) => {
        clearTimeout(timer);
        this.onChange = undefined;
        if (error) reject(error);
        else resolve(value as T);
      };
      const timer = setTimeout(() => finish(this.silence()), patience);
      this.onChange = () => {
        const found = new RegExp(`<${tag}(.*)${tag}>`).exec(this.received);
        if (!found) return this.closed && finish(new UserError("The link to the device was cut."));
        this.answered = true;
        try {
          const result = JSON.parse(found[1]) as T[] | { thrown: string };
          if (Array.isArray(result)) finish(undefined, result[0]);
          else
            finish(new DeviceError(`The device reported: ${String(result.thrown).slice(0, 200)}`));
        } catch {
          finish(new UserError("The device's answer was garbled."));
        }
      };
      this.onChange();
    });
  }

  private silence(): UserError {
    return new UserError(
      this.answered
        ? "The device stopped answering."
        : "The device did not answer. Check that it runs Espruino, and that a watch is set to Programmable.",
    );
  }
}

const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));
