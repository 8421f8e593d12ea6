import { buildBoard, toFirmware, writeFirmware } from "../../firmware/compiler/build/build";
import { explain } from "../../firmware/compiler/build/explain";
import { ownLevels, readConfig } from "../../firmware/disk/config-file";
import { readCampaign } from "../../firmware/disk/level-files";
import { quote, UserError } from "../../firmware/formats/errors";
import { sizeOf } from "../../firmware/formats/storage";
import { withChoice } from "../../firmware/targets/contents";
import { withLevels } from "../../firmware/targets/firmware";
import { fits } from "../../firmware/targets/level-fit";
import { forEachBoard, loadTarget } from "../../firmware/targets/load";
import type { Target } from "../../firmware/targets/target";

export async function build(flags: {
  board?: string;
  config?: string;
  explain?: boolean;
}): Promise<void> {
  const config = readConfig(flags.config);
  const own = ownLevels(config);

  function buildOne(board: Target): void {
    const target = withChoice(board, config);
    for (const level of own.filter((candidate) => !fits(candidate, target)))
      console.error(
        `The level ${quote(level.name)} is too large for ${target.name}, and is left out there.`,
      );
    const fitting = own.filter((level) => fits(level, target));
    const built = buildBoard(target);
    if (flags.explain) console.log(explain(built));
    const firmware = withLevels(toFirmware(built), readCampaign(), fitting);
    writeFirmware(firmware, built);
    const size = sizeOf(firmware.files);
    console.log(
      `dist/${target.id.padEnd(10)} ${size} of ${target.budget} bytes (${Math.round((100 * size) / target.budget)}%)`,
    );
  }

  if (flags.board) return buildOne(await loadTarget(flags.board));
  const { faults } = await forEachBoard(buildOne);
  if (faults.length) throw new UserError(faults.join("\n"));
}
