import { ownLevels, readConfig } from "../../firmware/disk/config-file";
import { refuseExisting, writeUserFile } from "../../firmware/disk/user-files";
import { bundle as toBundle } from "../../firmware/flasher/bundle";
import { UserError } from "../../firmware/formats/errors";
import { withChoice } from "../../firmware/targets/contents";
import { DIY } from "../../firmware/targets/diy";
import { boardsOf, loadTarget } from "../../firmware/targets/load";
import { prepare } from "../support/prepare";

export async function bundle(
  file: string,
  flags: { board?: string; config?: string; force?: boolean },
): Promise<void> {
  if (!flags.force) refuseExisting(file);
  const config = readConfig(flags.config);
  const board = flags.board ?? config.board ?? (config.diy && DIY);
  if (!board) throw new UserError(`Name the board with --board: ${boardsOf(config).join(", ")}.`);
  const target = withChoice(await loadTarget(board, config), config);
  writeUserFile(file, toBundle(await prepare(target, ownLevels(config))), flags.force);
  console.log(`Wrote ${file}. Open it in the Espruino Web IDE, and send it to the device's RAM.`);
}
