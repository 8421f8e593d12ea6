import { firmwareFor } from "../../firmware/build/cache";
import type { Built } from "../../firmware/build/dist";
import { readCampaign } from "../../firmware/disk/level-files";
import { quote } from "../../firmware/formats/errors";
import type { Level } from "../../firmware/formats/level/format";
import { describeOmissions } from "../../firmware/targets/contents";
import { withLevels } from "../../firmware/targets/firmware";
import { fits } from "../../firmware/targets/level-fit";
import type { Target } from "../../firmware/targets/target";

/** A board's build, with those of the player's own levels that fit it. It says what is left out. */
export async function prepare(target: Target, own: Level[], build = firmwareFor): Promise<Built> {
  for (const level of own.filter((candidate) => !fits(candidate, target)))
    console.error(
      `The level ${quote(level.name)} is too large for ${target.name}, and is left out there.`,
    );
  const built = await build(target);
  for (const line of describeOmissions(built.target)) console.log(line);
  const fitting = own.filter((level) => fits(level, target));
  return withLevels(built, readCampaign(), fitting);
}
