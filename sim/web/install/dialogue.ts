// What the Install tab says and asks while it works on a device. It does one thing at a time.
import { signal } from "@preact/signals";
import { messageOf, Stopped } from "../../../firmware/formats/errors";

/** The browser's errors, by name. Closing its list of devices counts as not finding one. */
const CAUSES: Record<string, string | undefined> = {
  NotFoundError:
    "No device was chosen, and nothing was written. If yours was not listed, wake it, turn Bluetooth on, and disconnect any phone from it.",
  NetworkError:
    "The device could not be reached. Bring it closer, and close whatever else is connected to it.",
  InvalidStateError: "That port is in use. Close whatever else has it open.",
  SecurityError:
    "The browser does not let this page reach devices. Allow that in its settings for this site.",
  NotAllowedError:
    "The browser does not let this page reach devices. Allow that in its settings for this site.",
  NotSupportedError:
    "The device does not offer Espruino's console. On a watch, turn Programmable on.",
};

const askToStay = (event: BeforeUnloadEvent) => event.preventDefault();

export class Dialogue {
  readonly isBusy = signal(false);
  readonly status = signal({ text: "", kind: "" });
  readonly question = signal<{ yes: string; answer: (goesOn: boolean) => void } | undefined>(
    undefined,
  );
  /** The player's own levels, under what happens to them. */
  readonly levels = signal<Record<string, string[]>>({});
  /** The report of a check. */
  readonly findings = signal("");

  /** What it said of the last job goes. */
  clear(): void {
    this.report("");
    this.levels.value = {};
    this.findings.value = "";
  }

  /** Says why if the job fails. */
  async run(job: () => Promise<void>): Promise<void> {
    this.clear();
    this.isBusy.value = true;
    try {
      await job();
    } catch (error) {
      const name = error instanceof DOMException ? error.name : "";
      const isChoice = error instanceof Stopped || name === "NotFoundError";
      this.levels.value = {};
      this.report(CAUSES[name] ?? messageOf(error), isChoice ? "" : "error");
    }
    this.isBusy.value = false;
  }

  /** Meanwhile the browser asks before it leaves the page, which would leave half a game. */
  async writing<T>(work: () => Promise<T>): Promise<T> {
    addEventListener("beforeunload", askToStay);
    try {
      return await work();
    } finally {
      removeEventListener("beforeunload", askToStay);
    }
  }

  async ask(text: string, yes: string): Promise<void> {
    this.report(text, "warning");
    const goesOn = await new Promise<boolean>((answer) => (this.question.value = { yes, answer }));
    this.question.value = undefined;
    if (!goesOn) throw new Stopped("Stopped. Nothing was written.");
  }

  report(text: string, kind = ""): void {
    this.status.value = { text, kind };
  }
}
