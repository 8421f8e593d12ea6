import { firmwareFor } from "../../firmware/build/cache";
import { readConfig } from "../../firmware/disk/config-file";
import { check as checkDevice, installedTarget } from "../../firmware/flasher/check";
import { UserError } from "../../firmware/formats/errors";
import { withChoice } from "../../firmware/targets/contents";
import { loadTarget, loadTargets } from "../../firmware/targets/load";
import { withDevice, type DeviceFlags } from "../support/connect";

export async function check(flags: DeviceFlags & { board?: string }): Promise<void> {
  const config = readConfig(flags.config);
  const targets = await loadTargets(config);
  const board = flags.board ?? config.board;
  const wanted = board === undefined ? undefined : await loadTarget(board, config);
  await withDevice(flags, config, async (device) => {
    const target = withChoice(await installedTarget(device, targets, wanted), config);
    const faults = await checkDevice(device, await firmwareFor(target), console.log);
    if (faults.length) throw new UserError(faults.join(" "));
  });
}
