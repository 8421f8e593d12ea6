// An install from the page. The checks and the upload are the `adder flash` command's own.
import { signal } from "@preact/signals";
import { bundle } from "../../../firmware/flasher/bundle";
import { check, installedTarget } from "../../../firmware/flasher/check";
import { chooseTarget, greet, type Device } from "../../../firmware/flasher/device";
import { describeInstall, install } from "../../../firmware/flasher/install";
import type { Plan } from "../../../firmware/flasher/plan";
import type { Wire } from "../../../firmware/flasher/wire";
import { LIMITS } from "../../../firmware/formats/level/format";
import { takes } from "../../../firmware/targets/firmware";
import { fits } from "../../../firmware/targets/level-fit";
import type { Target } from "../../../firmware/targets/target";
import { download } from "../files";
import type { Workshop } from "../workshop";
import type { Dialogue } from "./dialogue";

export class Installer {
  readonly progress = signal<number | undefined>(undefined);

  constructor(
    private workshop: Workshop,
    private dialogue: Dialogue,
  ) {}

  /** Without a `board`, the device is asked which it is. */
  async run(job: "install" | "check", open: () => Promise<Wire>, board: string): Promise<void> {
    await this.dialogue.run(async () => {
      this.report("Choose your device…");
      const wire = await open();
      try {
        this.report("Asking the device what it is…");
        const targets = this.workshop.builds.value.map(({ target }) => target);
        const wanted = targets.find(({ id }) => id === board);
        const device = await greet(wire);
        if (job === "install") await this.install(device, chooseTarget(device, targets, wanted));
        else await this.check(device, await installedTarget(device, targets, wanted));
      } finally {
        await wire.close();
        this.progress.value = undefined;
      }
    });
  }

  downloadBundle(board: string): void {
    const firmware = this.workshop.firmware(board);
    const leftOut = this.leftOutOf(firmware.target);
    this.dialogue.clear();
    this.dialogue.levels.value = leftOut.length ? { "Left out": leftOut } : {};
    download(`adder-${board}.js`, bundle(firmware));
  }

  private async check(device: Device, { id }: Target): Promise<void> {
    const say = (line: string) => void (this.dialogue.findings.value += `${line}\n`);
    this.report("Checking. The device plays a few games by itself…");
    const faults = await check(device, this.workshop.firmware(id), say);
    faults.forEach(say);
    this.report(faults.join(" ") || "All is well.", faults.length ? "error" : "done");
  }

  private async install(device: Device, target: Target): Promise<void> {
    const leftOut = this.leftOutOf(target);
    this.report(`Found ${device.model} with firmware ${device.version}. Comparing files…`);
    const plan = await this.dialogue.writing(() =>
      install(device, this.workshop.firmware(target.id), {
        announce: (planned) => this.announce(planned, leftOut),
        keep: (fileName, bytes) => this.keep(fileName, bytes),
        progress: ({ name, sent, total, left }) => {
          this.progress.value = sent / total;
          this.report(`Writing ${name}… ${left}`);
        },
      }),
    );
    const { added, kept, removed } = plan.levels;
    this.dialogue.levels.value = {
      Added: added,
      Kept: kept,
      Removed: removed,
      "Left out": leftOut,
    };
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
      if (!takes(level, target)) return `${level.name} (This build has no mode for it.)`;
      if (!fitting.includes(level)) return `${level.name} (It is too large for ${target.name}.)`;
      return fitting.indexOf(level) < LIMITS.own
        ? []
        : `${level.name} (A device takes ${LIMITS.own}.)`;
    });
    return [...broken, ...others];
  }

  private async announce({ levels, losses }: Plan, leftOut: string[]): Promise<void> {
    this.dialogue.levels.value = {
      "To add": levels.added,
      "To keep": levels.kept,
      "To remove": levels.removed,
      "Left out": leftOut,
    };
    if (!losses.length && !leftOut.length) return;
    const text = [
      "Nothing has been written yet.",
      ...losses,
      ...(leftOut.length ? ["Not every level can be installed."] : []),
    ];
    await this.dialogue.ask(text.join(" "), "Go on");
  }

  /** A page cannot see whether a download was saved, so it asks. */
  private async keep(fileName: string, bytes: Uint8Array): Promise<string> {
    download(fileName, bytes);
    await this.dialogue.ask(
      `This device has a boot program, which Adder replaces. A copy is downloading as ${fileName}.`,
      "I have the copy: go on",
    );
    return fileName;
  }

  private report(text: string, kind = ""): void {
    this.dialogue.report(text, kind);
  }
}
