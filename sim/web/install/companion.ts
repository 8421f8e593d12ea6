// A device that stays connected: what is on it, and what can be done with that. The work is the command's own.
import { signal } from "@preact/signals";
import { copyName, type PriorProgram } from "../../../firmware/flasher/boot-programs";
import { installedTarget } from "../../../firmware/flasher/check";
import { greet, whileStopped, type Device } from "../../../firmware/flasher/device";
import { matches } from "../../../firmware/flasher/remote-storage";
import { pulledReplay, restoreSaves } from "../../../firmware/flasher/saves";
import { uninstall } from "../../../firmware/flasher/uninstall";
import type { Wire } from "../../../firmware/flasher/wire";
import { formatBackup } from "../../../firmware/formats/backup";
import { crc32 } from "../../../firmware/formats/crc";
import { Stopped, UserError } from "../../../firmware/formats/errors";
import type { Level } from "../../../firmware/formats/level/format";
import { PACKED_VERSION, recordsIn } from "../../../firmware/formats/level/pack";
import { unpackLevels } from "../../../firmware/formats/level/unpack";
import type { Replay } from "../../../firmware/formats/replay/format";
import { APP_NAME, INFO_NAME, LEVELS_FILES, only } from "../../../firmware/formats/storage";
import { OWN_LEVELS_FILES, SAVE_NAMES, type Files } from "../../../firmware/formats/storage";
import { describeSave } from "../../../firmware/formats/summary";
import type { Target } from "../../../firmware/targets/target";
import { campaignLength, LevelFile } from "../../../src/engine/packed-levels";
import { download } from "../files";
import type { Workshop } from "../workshop";
import type { Dialogue } from "./dialogue";

export interface Holdings {
  /** What the device is and has, in words. */
  about: string;
  /** Undefined if Adder is not installed. */
  target?: Target;
  isCurrent: boolean;
  saves: Files;
  /** Its files of levels, and the player's own among those. */
  levels: Files;
  own: Level[];
}

const isEmpty = (saves: Files) => !Object.keys(saves).length;

function ownLevelsOn(levels: Files): Level[] {
  return Object.values(only(OWN_LEVELS_FILES, levels))
    .filter((file) => file[LevelFile.Version] <= PACKED_VERSION)
    .flatMap((file) =>
      unpackLevels(
        file,
        campaignLength(file) + 1,
        Math.max(recordsIn(file).length, campaignLength(file)),
      ),
    );
}

export class Companion {
  readonly holdings = signal<Holdings | undefined>(undefined);
  /** A copy of the boot program that an install took off the device. */
  readonly bootCopy = signal<Uint8Array | undefined>(undefined);
  private link?: { wire: Wire; device: Device };

  constructor(
    private workshop: Workshop,
    private dialogue: Dialogue,
  ) {}

  private get targets(): Target[] {
    return this.workshop.builds.value.map(({ target }) => target);
  }

  async connect(open: () => Promise<Wire>): Promise<void> {
    await this.dialogue.run(async () => {
      this.dialogue.report("Choose your device…");
      const wire = await open();
      try {
        this.link = { wire, device: await greet(wire) };
        const { onClose } = wire;
        wire.onClose = () => (onClose?.(), this.forget("The link to the device was cut."));
        await this.survey(this.link.device);
        this.dialogue.report("Connected.", "done");
      } catch (error) {
        this.release();
        await wire.close();
        throw error;
      }
    });
  }

  /** Hands the link over, to be used or closed. */
  release(): Wire | undefined {
    const wire = this.link?.wire;
    this.link = this.holdings.value = undefined;
    return wire;
  }

  private forget(why: string): void {
    if (this.release() && !this.dialogue.isBusy.value) this.dialogue.report(why, "error");
  }

  private async survey(device: Device): Promise<void> {
    const { storage, repl, model, version } = device;
    this.dialogue.report("Reading what is on the device…");
    const running = await repl.ask<string | null>("global.__FILE__");
    const read = () => storage.readAll([...SAVE_NAMES, ...LEVELS_FILES]);
    const files = await whileStopped(device, read, { running });
    await repl.interrupt();
    const stats = await storage.stats();
    const target = stats[APP_NAME] && (await installedTarget(device, this.targets));
    // The levels are the owner's, and the App Loader writes a note of its own for the launcher.
    const isCurrent =
      !!target &&
      Object.entries(this.workshop.firmware(target.id, []).files).every(
        ([name, bytes]) =>
          [INFO_NAME, ...OWN_LEVELS_FILES].includes(name) || matches(stats[name], bytes),
      );
    const build = isCurrent
      ? "the same build as this page"
      : "another build than this page's, which Update installs";
    const levels = only(LEVELS_FILES, files);
    this.holdings.value = {
      about: `${model}, with firmware ${version}. ${target ? `It has Adder for ${target.name}, ${build}.` : "Adder is not installed."}`,
      target,
      isCurrent,
      saves: only(SAVE_NAMES, files),
      levels,
      own: ownLevelsOn(levels),
    };
  }

  /** The device may have been played meanwhile, so it is read afresh before the work, and after any that changes it. */
  private async work(
    job: (device: Device, now: Holdings) => Promise<string>,
    changes = false,
  ): Promise<void> {
    await this.dialogue.run(async () => {
      const { device } = this.link!;
      await device.repl.interrupt();
      await this.survey(device);
      const done = await job(device, this.holdings.value!);
      if (changes) await device.repl.interrupt().then(() => this.survey(device));
      this.dialogue.report(done, "done");
    });
  }

  refresh(): Promise<void> {
    return this.work(() => Promise.resolve("Read again."));
  }

  backUp(): Promise<void> {
    return this.work((_, { saves }) => {
      if (isEmpty(saves)) throw new UserError("The device has no saves to back up.");
      download("adder-backup.json", formatBackup(saves));
      return Promise.resolve("The backup is downloading as adder-backup.json.");
    });
  }

  /** `source` says where they are from. */
  restore(saves: Files, source: string): Promise<void> {
    return this.work(async (device, now) => {
      if (isEmpty(saves)) throw new UserError(`There are no saves in ${source}.`);
      await this.dialogue.ask(
        `The device gets the progress of ${source}. That replaces ${describeSave(now.saves)}.` +
          (isEmpty(now.saves) ? "" : " A backup of those will download first."),
        "Replace",
      );
      await this.dialogue.writing(() => restoreSaves(device, saves, download));
      return "The saves are on the device, and verified.";
    }, true);
  }

  copyToSimulator(board: Target): Promise<void> {
    return this.work(async (_, { saves }) => {
      if (isEmpty(saves)) throw new UserError("The device has no saves.");
      const memory = this.workshop.memoryOf(board.id);
      this.workshop.stage.rest();
      const before = memory.saves;
      await this.dialogue.ask(
        `The simulated ${board.name} gets the device's progress. That replaces ${describeSave(before)}.` +
          (isEmpty(before) ? "" : " A backup of those will download first."),
        "Replace",
      );
      if (!isEmpty(before)) download(`adder-simulated-${board.id}.json`, formatBackup(before));
      this.workshop.play(() => (memory.claim(), memory.replaceSaves(saves)));
      return `The simulated ${board.name} has the device's progress.`;
    });
  }

  uninstall(withSaves: boolean): Promise<void> {
    const findCopy = (program: PriorProgram) => {
      const copy = this.bootCopy.value;
      if (copy && crc32(copy) === program.crc) return copy;
      const question = `To put the device's earlier ${program.name} back, cancel, and open ${copyName(program)} with "Boot program…". Go on without it?`;
      if (confirm(question)) return undefined;
      throw new Stopped("Stopped. Nothing was removed.");
    };
    return this.work(async (device, { saves, own }) => {
      const fate = withSaves ? `So do ${describeSave(saves)}.` : "Its saves are kept.";
      await this.dialogue.ask(
        `Adder goes from the device, with ${own.length} levels of your own. ${fate}`,
        "Uninstall",
      );
      const { restored } = await this.dialogue.writing(() =>
        uninstall(device, { saves: withSaves, findCopy }),
      );
      return `Adder is removed.${restored.length ? ` The earlier ${restored.join(" and ")} is back.` : ""}`;
    }, true);
  }

  gameOf(name: string): Replay {
    const { saves, levels, target } = this.holdings.value!;
    return pulledReplay({ ...saves, ...levels }, [target, ...this.targets], name);
  }
}
