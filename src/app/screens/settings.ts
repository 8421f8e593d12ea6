import { paintRow } from "../../view/list";
import { Pref, profile } from "../profile";
import { rows } from "../rows";
import { repaintPage, showPage } from "./page";

interface Setting {
  pref: Pref;
  label: string;
  about: string;
  /** By the number that the profile holds. */
  values: string[];
  /** It changes the colours of this very page. */
  recolours?: boolean;
}

const SWITCH = ["Off", "On"];
const CUES = "Eat, bonus and crash";

const SETTINGS = rows<Setting>([
  {
    pref: Pref.Speed,
    label: "Speed",
    about: "0 is a step a press",
    values: ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"],
  },
  {
    pref: Pref.Controls,
    label: "Controls",
    about: "How you steer",
    values: board.controls.map(({ name }) => name),
  },
  carried.looks && {
    pref: Pref.Look,
    label: "Look",
    about: "Colours and effects",
    values: ["Plain", "Neon", "Rainbow"],
    recolours: true,
  },
  {
    pref: Pref.Theme,
    label: "Theme",
    about: "Light or dark",
    values: ["Auto", "Light", "Dark"],
    recolours: true,
  },
  carried.grid && { pref: Pref.Grid, label: "Grid", about: "Marks the cells", values: SWITCH },
  { pref: Pref.Grace, label: "Grace", about: "A late turn saves you", values: SWITCH },
  board.beep && { pref: Pref.Sound, label: "Sound", about: CUES, values: SWITCH },
  board.buzz && { pref: Pref.Buzz, label: "Vibration", about: CUES, values: SWITCH },
  board.light && {
    pref: Pref.Light,
    label: "Backlight",
    about: "Uses more battery",
    values: SWITCH,
  },
]);

export function showSettings(ways: { back: () => void }): void {
  showPage(
    SETTINGS.length,
    (row) => {
      const { pref, label, about, values, recolours } = SETTINGS[row];
      return {
        label,
        about,
        value: values[profile[pref] % values.length],
        pick() {
          profile[pref] = (profile[pref] + 1) % values.length;
          board.light?.(!!profile[Pref.Light]);
          if (recolours) repaintPage();
          else paintRow(row);
        },
      };
    },
    ways.back,
  );
}
