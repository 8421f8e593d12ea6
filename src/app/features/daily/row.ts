import { bestOn, today, todaysSetup } from ".";
import { GameWord } from "../../../engine/game-words";
import { Icon, type Item } from "../../../view/menus/list";
import { unfinished } from "../../saves/games";
import { sectionOf } from "../../saves/store";
import { Exit, leaveFor } from "../../screen";
import { sceneOf, UNFINISHED } from "../../screens/page";
import { DAILY } from "./calendar";
import { MEDALS, medalsFor } from "./medals";
import { streakOn } from "./streaks";

export function dailyRow(): Item {
  const day = today();
  const best = bestOn(day);
  const streak = streakOn(day);
  const left = sectionOf(unfinished(DAILY));
  const standing =
    left && left[GameWord.Day] === day ? UNFINISHED : best ? MEDALS[medalsFor(day, best)] : "";
  const about = streak ? "Streak: " + streak : "New every day";
  return {
    label: "Daily",
    // A card shows no `about` beside a value.
    value: standing && display.cards && streak ? standing + ", day " + streak : standing,
    about,
    scene: sceneOf(Icon.Daily),
    pick: () => leaveFor(Exit.Choose, DAILY, todaysSetup()),
  };
}
