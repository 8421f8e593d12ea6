// The part of the Install tab for a device that is connected.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { BACKUP_BYTES, parseBackup } from "../../../firmware/formats/backup";
import { playedNames } from "../../../firmware/formats/replay/record";
import { NewerSave } from "../../../firmware/formats/saves";
import type { Files } from "../../../firmware/formats/storage";
import { say } from "../notice";
import { watchReplay } from "../panels/replays";
import { Button, Check, FileButton } from "../parts/controls";
import { ProgressView } from "../parts/progress";
import type { Workshop } from "../workshop";
import type { Companion } from "./companion";

/** More than a Pixl.js can hold. */
const BOOT_BYTES = 64 * 1024;

function gamesIn(saves: Files): string[] {
  try {
    return playedNames(saves);
  } catch (error) {
    if (error instanceof NewerSave) return [];
    throw error;
  }
}

interface Props {
  workshop: Workshop;
  companion: Companion;
  isBusy: boolean;
  install: () => Promise<void>;
}

export function ConnectedDevice({ workshop, companion, isBusy, install }: Props) {
  const { about, target, isCurrent, saves, own } = companion.holdings.value!;
  const withSaves = useSignal(false);
  const games = useMemo(() => gamesIn(saves), [saves]);
  const simulated = workshop.firmware(workshop.boardId.value, []).target;

  function copyLevels(): void {
    for (const level of own) workshop.library.add(level);
    workshop.tab.value = "Levels";
    say(`The editor has the device's levels: ${own.map(({ name }) => name).join(", ")}.`);
  }

  function copyToDevice(): Promise<void> {
    workshop.stage.rest();
    return companion.restore(
      workshop.memoryOf(simulated.id).saves,
      `the simulated ${simulated.name}`,
    );
  }

  function watch(name: string): void {
    watchReplay(workshop, companion.gameOf(name));
    workshop.tab.value = "Replays";
  }

  return (
    <fieldset id="device" aria-label="The connected device" disabled={isBusy}>
      <p id="device-about">{about}</p>
      <div class="row">
        <Button id="device-install" main={!isCurrent} what="install" run={install}>
          {target && !isCurrent ? "Update" : "Install"}
        </Button>
        <Button id="device-refresh" what="read the device" run={() => companion.refresh()}>
          Read again
        </Button>
        <Button id="device-leave" what="disconnect" run={() => companion.release()?.close()}>
          Disconnect
        </Button>
      </div>
      <div class="row">
        <Button id="device-backup" what="back up" run={() => companion.backUp()}>
          Back up
        </Button>
        <FileButton
          id="device-restore"
          what="restore"
          limit={BACKUP_BYTES}
          open={(bytes) => void companion.restore(parseBackup(bytes), "that backup")}
        >
          Restore…
        </FileButton>
        <Button
          id="device-to-page"
          what="copy progress"
          run={() => companion.copyToSimulator(simulated)}
        >
          Progress to the simulator
        </Button>
        <Button id="device-from-page" what="copy progress" run={copyToDevice}>
          Progress from the simulator
        </Button>
      </div>
      <div class="row">
        {games.map((name) => (
          <Button key={name} id={`device-game-${name}`} what="replay" run={() => watch(name)}>
            Watch its {name}
          </Button>
        ))}
        <Button id="device-levels" what="copy the levels" disabled={!own.length} run={copyLevels}>
          Its own levels to the editor ({own.length})
        </Button>
      </div>
      <ProgressView id="device-progress" saves={saves} />
      <div class="row">
        <Button
          id="device-uninstall"
          what="uninstall"
          disabled={!target}
          run={() => companion.uninstall(withSaves.value)}
        >
          Uninstall
        </Button>
        <Check id="device-saves" checked={withSaves.value} set={(on) => (withSaves.value = on)}>
          Its saves too
        </Check>
        {target?.start === "boot" && (
          <FileButton
            id="device-boot"
            what="open"
            limit={BOOT_BYTES}
            open={(bytes) => (companion.bootCopy.value = bytes)}
          >
            Boot program…
          </FileButton>
        )}
      </div>
    </fieldset>
  );
}
