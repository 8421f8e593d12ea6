import { bestOn, modeOn, today, todaysSetup } from ".";
import { GameWord } from "../../../engine/game-words";
import type { Item } from "../../../view/menus/list";
import { unfinished } from "../../saves/games";
import { sectionOf } from "../../saves/store";
import { Exit, leaveFor } from "../../screen";
import { UNFINISHED } from "../../screens/page";
import { DAILY } from "./calendar";
import { streakOn } from "./streaks";

export function dailyRow(): Item {
  const day = today();
  const best = bestOn(day);
  const streak = streakOn(day);
  const left = sectionOf(unfinished(DAILY));
  const score = best ? "Best " + best : "";
  const value = left && left[GameWord.Day] === day ? UNFINISHED : score;
  return {
    label: "Daily",
    // A card shows no `about` beside a value.
    value: value && display.cards ? value + ", day " + streak : value,
    about: streak ? "Streak: " + streak : "New every day",
    scene: modeOn(day),
    pick: () => leaveFor(Exit.Choose, DAILY, todaysSetup()),
  };
}
