import { menuView } from "../../view/menus";
import { Icon, type Item } from "../../view/menus/list";
import { setNote } from "../saves/store";
import { SETTINGS } from "../settings";
import { valueOf } from "../settings/setting";
import { clearRow } from "./clear-records";
import { openBelow, openValues, sceneOf } from "./page";
import { tryControls } from "./try-controls";

const SWITCH = ["Off", "On"];
/** On round glass, a longer value has no room beside its label. */
const BRIEF_LETTERS = 6;
/** Without a page of records, they are cleared from here. */
const COUNT = SETTINGS.length + +!carried.records;

export function settingsRow(): Item {
  const pick = () => openBelow(COUNT, settingRow);
  return { label: "Settings", about: "Speed and more", scene: sceneOf(Icon.Settings), pick };
}

/** A setting with two values changes in place. */
function settingRow(row: number): Item {
  const setting = SETTINGS[row];
  if (!carried.records && !setting) return clearRow();
  const { label, abouts, values = SWITCH } = setting;
  const current = valueOf(setting) % values.length;
  function choose(value: number): void {
    setNote(setting.tag, value);
    setting.apply?.(value);
    if (setting.isTried) tryControls();
  }
  return {
    label,
    about: abouts[current],
    value: values[current],
    isBrief: !display.margin || values[current].length <= BRIEF_LETTERS,
    pick() {
      if (values.length > 2) return openValues(values, current, choose, (value) => abouts[value]);
      choose(+!current);
      menuView.refresh();
    },
  };
}
