import { refreshSelected } from "../../view/list";
import type { Item } from "../../view/rows";
import { Pref, profile } from "../profile";
import { rows } from "../rows";
import { HAS_LARGE_CELLS } from "../setups";
import { showPage, showValues } from "./page";

interface Setting {
  pref: Pref;
  label: string;
  about: string;
  /** By the number that the profile holds. Without them, it is a switch. */
  values?: string[];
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
  HAS_LARGE_CELLS && {
    pref: Pref.Big,
    label: "Cells",
    about: "In the open arenas",
    values: ["Small", "Large"],
  },
  board.controls.length > 1 && {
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
  },
  display.colours !== "text" && {
    pref: Pref.Theme,
    label: "Theme",
    about: "Light or dark",
    values: ["Auto", "Light", "Dark"],
  },
  carried.grid && { pref: Pref.Grid, label: "Grid", about: "Marks the cells" },
  { pref: Pref.Grace, label: "Grace", about: "A late turn saves you" },
  board.beep && { pref: Pref.Sound, label: "Sound", about: CUES },
  board.buzz && { pref: Pref.Buzz, label: "Vibration", about: CUES },
  board.light && { pref: Pref.Light, label: "Backlight", about: "Uses more battery" },
]);

export function showSettings(ways: { back: () => void }): void {
  showPage({ title: "Settings", count: SETTINGS.length, item: settingRow, back: ways.back });
}

/** A setting with two values changes in place. */
function settingRow(row: number): Item {
  const { pref, label, about, values = SWITCH } = SETTINGS[row];
  const current = profile[pref] % values.length;
  return {
    label,
    about,
    value: values[current],
    pick() {
      if (values.length > 2) return showValues(values, current, (value) => (profile[pref] = value));
      profile[pref] = +!current;
      board.light?.(!!profile[Pref.Light]);
      refreshSelected();
    },
  };
}
