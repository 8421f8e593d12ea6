import { firmwareFor } from "../../firmware/compiler/build/cache";
import { writeFirmware, type Built } from "../../firmware/compiler/build/dist";
import { ownLevels, readConfig } from "../../firmware/disk/config-file";
import { readCampaign } from "../../firmware/disk/level-files";
import { quote, UserError } from "../../firmware/formats/errors";
import { sizeOf } from "../../firmware/formats/storage";
import { withChoice } from "../../firmware/targets/contents";
import { withLevels } from "../../firmware/targets/firmware";
import { fits } from "../../firmware/targets/level-fit";
import { forEachBoard, loadTarget } from "../../firmware/targets/load";
import type { Target } from "../../firmware/targets/target";

async function buildAndExplain(target: Target): Promise<Built> {
  const { buildBoard, toFirmware } = await import("../../firmware/compiler/build/build");
  const { explain } = await import("../../firmware/compiler/build/explain");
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
    for (const level of own.filter((candidate) => !fits(candidate, target)))
      console.error(
        `The level ${quote(level.name)} is too large for ${target.name}, and is left out there.`,
      );
    const fitting = own.filter((level) => fits(level, target));
    const built = await (flags.explain ? buildAndExplain(target) : firmwareFor(target));
    const firmware = withLevels(built, readCampaign(), fitting);
    writeFirmware(firmware);
    const size = sizeOf(firmware.files);
    console.log(
      `dist/${target.id.padEnd(10)} ${size} of ${target.budget} bytes (${Math.round((100 * size) / target.budget)}%)`,
    );
  }

  if (flags.board) return buildOne(await loadTarget(flags.board));
  const { faults } = await forEachBoard(buildOne);
  if (faults.length) throw new UserError(faults.join("\n"));
}
