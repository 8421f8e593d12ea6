// An install from the page. The checks and the upload are the `adder flash` command's own.
import { signal } from "@preact/signals";
import { bundle } from "../../../firmware/flasher/bundle";
import { check, installedTarget } from "../../../firmware/flasher/check";
import { chooseTarget, greet, type Device } from "../../../firmware/flasher/device";
import { describeInstall, install } from "../../../firmware/flasher/install";
import type { Plan } from "../../../firmware/flasher/plan";
import type { Wire } from "../../../firmware/flasher/wire";
import { messageOf, Stopped } from "../../../firmware/formats/errors";
import { LIMITS } from "../../../firmware/formats/level/format";
import { usesLevels } from "../../../firmware/targets/contents";
import { fits } from "../../../firmware/targets/level-fit";
import type { Target } from "../../../firmware/targets/target";
import { download } from "../files";
import type { Workshop } from "../workshop";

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

export class Installer {
  readonly isBusy = signal(false);
  readonly status = signal({ text: "", kind: "" });
  readonly progress = signal<number | undefined>(undefined);
  /** The player's own levels, under what happens to them. */
  readonly levels = signal<Record<string, string[]>>({});
  /** The report of a check. */
  readonly findings = signal("");
  readonly question = signal<{ yes: string; answer: (goesOn: boolean) => void } | undefined>(
    undefined,
  );

  constructor(private workshop: Workshop) {}

  /** Without a `board`, the device is asked which it is. */
  async run(job: "install" | "check", open: () => Promise<Wire>, board: string): Promise<void> {
    let wire: Wire | undefined;
    this.isBusy.value = true;
    this.levels.value = {};
    this.findings.value = "";
    try {
      this.report("Choose your device…");
      wire = await open();
      this.report("Asking the device what it is…");
      const targets = this.workshop.builds.value.map(({ target }) => target);
      const wanted = targets.find(({ id }) => id === board);
      const device = await greet(wire);
      if (job === "install") await this.install(device, chooseTarget(device, targets, wanted));
      else await this.check(device, await installedTarget(device, targets, wanted));
    } catch (error) {
      const name = error instanceof DOMException ? error.name : "";
      const isChoice = error instanceof Stopped || (name === "NotFoundError" && !wire);
      this.report(CAUSES[name] ?? messageOf(error), isChoice ? "" : "error");
    }
    await wire?.close();
    this.isBusy.value = false;
    this.progress.value = undefined;
  }

  downloadBundle(board: string): void {
    const firmware = this.workshop.firmware(board);
    const leftOut = this.leftOutOf(firmware.target);
    this.levels.value = leftOut.length ? { "Left out": leftOut } : {};
    download(`adder-${board}.js`, bundle(firmware));
  }

  private async check(device: Device, { id }: Target): Promise<void> {
    const say = (line: string) => void (this.findings.value += `${line}\n`);
    this.report("Checking. The device plays a few games by itself…");
    const faults = await check(device, this.workshop.firmware(id), say);
    faults.forEach(say);
    this.report(faults.join(" ") || "All is well.", faults.length ? "error" : "done");
  }

  private async install(device: Device, target: Target): Promise<void> {
    const leftOut = this.leftOutOf(target);
    this.report(`Found ${device.model} with firmware ${device.version}. Comparing files…`);
    const plan = await install(device, this.workshop.firmware(target.id), {
      announce: (planned) => this.announce(planned, leftOut),
      keep: (fileName, bytes) => this.keep(fileName, bytes),
      progress: ({ name, sent, total, left }) => {
        this.progress.value = sent / total;
        this.report(`Writing ${name}… ${left}`);
      },
    });
    if (leftOut.length)
      this.report(`${describeInstall(plan, target)} Not every level was installed.`, "warning");
    else this.report(describeInstall(plan, target), "done");
  }

  /** Each with its reason. */
  private leftOutOf(target: Target): string[] {
    const { library, ownLevels } = this.workshop;
    const broken = library.checked.value.flatMap(({ name, found }) =>
      typeof found === "string" ? `${name} (${found})` : [],
    );
    const fitting = ownLevels.value.filter((level) => fits(level, target));
    const others = ownLevels.value.flatMap((level) => {
      if (!usesLevels(target)) return `${level.name} (This build has neither Maze nor Duel.)`;
      if (!fitting.includes(level)) return `${level.name} (It is too large for ${target.name}.)`;
      return fitting.indexOf(level) < LIMITS.own
        ? []
        : `${level.name} (A device takes ${LIMITS.own}.)`;
    });
    return [...broken, ...others];
  }

  private async announce({ levels, losses }: Plan, leftOut: string[]): Promise<void> {
    this.levels.value = {
      Added: levels.added,
      Kept: levels.kept,
      Removed: levels.removed,
      "Left out": leftOut,
    };
    if (!losses.length && !leftOut.length) return;
    const text = [
      "Nothing has been written yet.",
      ...losses,
      ...(leftOut.length ? ["Not every level can be installed."] : []),
    ];
    await this.ask(text.join(" "), "Go on");
  }

  /** A page cannot see whether a download was saved, so it asks. */
  private async keep(fileName: string, bytes: Uint8Array): Promise<string> {
    download(fileName, bytes);
    await this.ask(
      `This device has a boot program, which Adder replaces. A copy is downloading as ${fileName}.`,
      "I have the copy: go on",
    );
    return fileName;
  }

  private async ask(text: string, yes: string): Promise<void> {
    this.report(text, "warning");
    const goesOn = await new Promise<boolean>((answer) => (this.question.value = { yes, answer }));
    this.question.value = undefined;
    if (!goesOn) throw new Stopped("Stopped. Nothing was written.");
  }

  private report(text: string, kind = ""): void {
    this.status.value = { text, kind };
  }
}
