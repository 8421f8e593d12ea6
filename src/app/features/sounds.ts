import { game, News } from "../../engine/game";
import { valueOf } from "../settings/setting";
import { sound } from "../settings/sound";
import { vibration } from "../settings/vibration";
import type { Feature } from "./feature";

/** A note and a buzz of the same length. */
function cue(milliseconds: number, hertz: number): void {
  if (board.quiet?.()) return;
  if (board.beep && valueOf(sound)) board.beep(milliseconds, hertz);
  if (board.buzz && valueOf(vibration)) board.buzz(milliseconds);
}

export const sounds: Feature = {
  news() {
    if (game.news & News.Bonus) cue(90, 3000);
    else if (game.news & (News.Ate | News.Nibbled)) cue(30, 2000);
  },
  sounded: cue,
};
