import { UserError } from "../../../firmware/formats/errors";
import type { Level } from "../../../firmware/formats/level/format";
import { refuseUncarried } from "../../../firmware/targets/contents";
import { fits } from "../../../firmware/targets/level-fit";
import { LiveTimeline } from "../../timeline/live";
import { byId, say } from "../dom";
import type { Workshop } from "../workshop";

/** Puts a level on the stage, ready to play. */
export function tryLevel(workshop: Workshop, level: Level): void {
  const firmware = workshop.firmware(workshop.boardId, [level]);
  refuseUncarried(firmware.target, "maze");
  if (!fits(level, firmware.target))
    throw new UserError(`it is too large for ${firmware.target.name}`);
  say("");
  workshop.stage.show(() => {
    // The player's settings apply, but a trial sets no record and replaces no saved game.
    const makeBoard = workshop.boardMaker(firmware, workshop.savesOf(workshop.boardId));
    const timeline = new LiveTimeline((clock) => [makeBoard({ clock })]);
    timeline.act(([board]) =>
      board.adder!.start("maze", { level: workshop.manifest.campaign.length + 1 }),
    );
    return { timeline, title: `Trying "${level.name}"` };
  });
  byId("devices").focus();
}
