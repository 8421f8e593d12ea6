import { SingleBar } from "cli-progress";
import { firmwareFor } from "../../firmware/build/cache";
import { writeFirmware } from "../../firmware/build/dist";
import { ownLevels, readConfig } from "../../firmware/disk/config-file";
import { readCampaign } from "../../firmware/disk/level-files";
import { chooseTarget } from "../../firmware/flasher/device";
import { describeInstall, install } from "../../firmware/flasher/install";
import { planInstall, type Plan } from "../../firmware/flasher/plan";
import { describeOmissions, withChoice } from "../../firmware/targets/contents";
import { withLevels } from "../../firmware/targets/firmware";
import { loadTarget, loadTargets } from "../../firmware/targets/load";
import { keepOnDesktop, withDevice, type DeviceFlags } from "../support/connect";
import { prepare } from "../support/prepare";

function printLosses({ losses }: Plan): void {
  for (const loss of losses) console.log(loss);
}

function printPlan(plan: Plan): void {
  printLosses(plan);
  for (const { name } of plan.boots.foreign)
    console.log(`would copy  ${name} to the desktop, and replace it`);
  for (const name of plan.erase) console.log(`would erase ${name}`);
  for (const [name, bytes] of Object.entries(plan.write))
    console.log(`would write ${name} (${bytes.length} bytes)`);
  for (const name of plan.unchanged) console.log(`unchanged   ${name}`);
  console.log("Dry run: nothing was written.");
}

/** One line that changes on a terminal, and a line now and then in a log. */
const progressBar = () =>
  new SingleBar({
    format: "{bar} {percentage}% {name} {left}",
    stream: process.stdout,
    noTTYOutput: true,
    linewrap: true,
  });

export async function flash(
  flags: DeviceFlags & { board?: string; dryRun?: boolean },
): Promise<void> {
  const config = readConfig(flags.config);
  const own = ownLevels(config);
  const targets = await loadTargets(config);
  const board = flags.board ?? config.board;
  const wanted = board === undefined ? undefined : await loadTarget(board, config);

  await withDevice(flags, config, async (device) => {
    const target = withChoice(chooseTarget(device, targets, wanted), config);
    console.log(
      `Found ${device.model} with firmware ${device.version}. Building for ${target.name}.`,
    );
    const firmware = target.wiring
      ? await prepare(target, own)
      : withLevels(await firmwareFor(target), readCampaign(), own);
    if (!target.wiring) for (const line of describeOmissions(firmware.target)) console.log(line);
    if (flags.dryRun) return printPlan(await planInstall(device, firmware));
    writeFirmware(firmware);
    const bar = progressBar();
    const plan = await install(device, firmware, {
      announce: printLosses,
      keep: keepOnDesktop,
      progress({ sent, total, ...words }) {
        if (bar.isActive) bar.update(sent, words);
        else bar.start(total, sent, words);
      },
    }).finally(() => bar.stop());
    console.log(describeInstall(plan, target));
  });
}
