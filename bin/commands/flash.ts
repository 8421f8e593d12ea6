import { ownLevels, readConfig } from "../../firmware/disk/config-file";
import { readCampaign } from "../../firmware/disk/level-files";
import { chooseTarget } from "../../firmware/flasher/device";
import { describeInstall, install, planInstall, type Plan } from "../../firmware/flasher/install";
import { withChoice } from "../../firmware/targets/contents";
import { withLevels } from "../../firmware/targets/firmware";
import { loadTarget, loadTargets } from "../../firmware/targets/load";
import { keepOnDesktop, withDevice, type DeviceFlags } from "../support/connect";

function printPlan(plan: Plan): void {
  for (const name of plan.displace)
    console.log(`would copy  ${name} to the desktop, and replace it`);
  for (const name of plan.erase) console.log(`would erase ${name}`);
  for (const [name, bytes] of Object.entries(plan.write))
    console.log(`would write ${name} (${bytes.length} bytes)`);
  for (const name of plan.unchanged) console.log(`unchanged   ${name}`);
  console.log("Dry run: nothing was written.");
}

/** One line that changes on a terminal; a line for each file and each tenth in a log. */
function progressPrinter(): (name: string, sent: number, total: number) => void {
  let last = "";
  return (name, sent, total) => {
    const percent = Math.floor((100 * sent) / total);
    const line = `${String(percent).padStart(3)}% ${name}`;
    const stage = name + Math.floor(percent / 10);
    if (process.stdout.isTTY) process.stdout.write(`\x1b[K${line}\r`);
    else if (stage !== last) console.log(line);
    last = stage;
  };
}

export async function flash(
  flags: DeviceFlags & { board?: string; dryRun?: boolean },
): Promise<void> {
  const config = readConfig(flags.config);
  const own = ownLevels(config);
  const targets = await loadTargets();
  const board = flags.board ?? config.board;
  const wanted = board === undefined ? undefined : await loadTarget(board);

  await withDevice(flags, config, async (device) => {
    const target = withChoice(chooseTarget(device, targets, wanted), config);
    console.log(
      `Found ${device.model} with firmware ${device.version}. Building for ${target.name}.`,
    );
    // The compiler is slow to load, so a wrong port is reported before it is.
    const { buildBoard, toFirmware, writeFirmware } =
      await import("../../firmware/compiler/build/build");
    const build = buildBoard(target);
    const firmware = withLevels(toFirmware(build), readCampaign(), own);
    if (flags.dryRun) return printPlan(await planInstall(device, firmware));
    writeFirmware(firmware, build);
    const plan = await install(device, firmware, {
      keep: keepOnDesktop,
      progress: progressPrinter(),
    });
    console.log(describeInstall(plan, target));
  });
}
