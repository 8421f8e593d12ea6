import { writeFirmware, type Built } from "../../firmware/build/dist";
import { ownLevels, readConfig } from "../../firmware/disk/config-file";
import { UserError } from "../../firmware/formats/errors";
import { sizeOf } from "../../firmware/formats/storage";
import { withChoice } from "../../firmware/targets/contents";
import { DIY } from "../../firmware/targets/diy";
import { forEachBoard, loadTarget } from "../../firmware/targets/load";
import type { Target } from "../../firmware/targets/target";
import { prepare } from "../support/prepare";

async function buildAndExplain(target: Target): Promise<Built> {
  const { buildBoard, toFirmware } = await import("../../firmware/build/build");
  const { explain } = await import("../../firmware/build/explain");
  const built = buildBoard(target);
  console.log(explain(built));
  return toFirmware(built);
}

export async function build(flags: {
  board?: string;
  config?: string;
  explain?: boolean;
}): Promise<void> {
  const config = readConfig(flags.config);
  const own = ownLevels(config);

  async function buildOne(board: Target): Promise<void> {
    const target = withChoice(board, config);
    const firmware = await prepare(target, own, flags.explain ? buildAndExplain : undefined);
    writeFirmware(firmware);
    const size = sizeOf(firmware.files);
    console.log(
      `dist/${target.id.padEnd(10)} ${size} of ${target.budget} bytes (${Math.round((100 * size) / target.budget)}%)`,
    );
  }

  const only = flags.board ?? (config.diy && DIY);
  if (only) return buildOne(await loadTarget(only, config));
  const { faults } = await forEachBoard(buildOne, config);
  if (faults.length) throw new UserError(faults.join("\n"));
}
