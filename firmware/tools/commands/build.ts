import { buildFirmware, writeFirmware } from "../build/build";
import { ownLevels, readConfig } from "../config";
import { quote } from "../errors";
import { sizeOf, withLevels } from "../firmware";
import { readCampaign } from "../level/read";
import { fits } from "../level/warnings";
import { findTarget, loadTargets } from "../targets";

export async function build(flags: { board?: string; config?: string }): Promise<void> {
  const own = ownLevels(readConfig(flags.config));
  const targets = await loadTargets();
  for (const target of flags.board ? [findTarget(targets, flags.board)] : targets) {
    for (const level of own.filter((candidate) => !fits(candidate, target)))
      console.error(
        `The level ${quote(level.name)} is too large for ${target.name}, and is left out there.`,
      );
    const fitting = own.filter((level) => fits(level, target));
    const firmware = withLevels(await buildFirmware(target), readCampaign(), fitting);
    writeFirmware(firmware, "dist");
    const size = sizeOf(firmware.files);
    console.log(
      `dist/${target.id.padEnd(10)} ${size} of ${target.budget} bytes (${Math.round((100 * size) / target.budget)}%)`,
    );
  }
}
