import { paintRow, select } from "../view/list";
import { showMenu } from "./menus";
import { showPage } from "./page";
import { Pref, profile } from "./profile";
import { enterPhase, Phase } from "./session";

/** For each Pref: its name, what it does, and its values if they are not Off and On. */
function describe(pref: Pref): string[] {
  return [
    "Speed|0 is a step a press|0|1|2|3|4|5|6|7|8|9",
    "Controls|How you steer",
    "Look|Colours and effects|Plain|Neon|Rainbow",
    "Theme|Light or dark|Auto|Light|Dark",
    "Grid|Marks the cells",
    "Grace|A late turn saves you",
    "Sound|Eat, bonus and crash",
    "Vibration|Eat, bonus and crash",
    "Backlight|Uses more battery",
  ][pref].split("|");
}

export function showSettings(): void {
  const prefs = [Pref.Speed, Pref.Controls];
  if (carried.looks) prefs.push(Pref.Look);
  prefs.push(Pref.Theme);
  if (carried.grid) prefs.push(Pref.Grid);
  prefs.push(Pref.Grace);
  if (board.beep) prefs.push(Pref.Sound);
  if (board.buzz) prefs.push(Pref.Buzz);
  if (board.light) prefs.push(Pref.Light);
  showPage(
    prefs.length,
    (index) => {
      const pref = prefs[index];
      const words = describe(pref);
      const values =
        pref === Pref.Controls
          ? board.controls().map((controls) => controls.name)
          : words[2]
            ? words.slice(2)
            : ["Off", "On"];
      return {
        label: words[0],
        value: values[profile[pref] % values.length],
        about: words[1],
        pick() {
          profile[pref] = (profile[pref] + 1) % values.length;
          board.light?.(!!profile[Pref.Light]);
          if (pref === Pref.Look || pref === Pref.Theme) {
            // Coming from any other phase repaints the whole page, now in the new colours.
            enterPhase(Phase.Paused);
            showSettings();
            select(index);
          } else paintRow(index);
        },
      };
    },
    showMenu,
  );
}
