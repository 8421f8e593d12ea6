import { menuView } from "../../view/menus";
import type { Item } from "../../view/menus/list";
import { setNote } from "../saves/store";
import { toMenu } from "../screen";
import { SETTINGS } from "../settings";
import { valueOf } from "../settings/setting";
import { openPage, openValues } from "./page";

const SWITCH = ["Off", "On"];

export function settingsRow(): Item {
  const pick = () =>
    openPage({ title: "Settings", count: SETTINGS.length, item: settingRow, back: toMenu });
  return { label: "Settings", about: "Speed and more", pick };
}

/** A setting with two values changes in place. */
function settingRow(row: number): Item {
  const setting = SETTINGS[row];
  const { label, about, values = SWITCH } = setting;
  const current = valueOf(setting) % values.length;
  function choose(value: number): void {
    setNote(setting.tag, value);
    setting.apply?.(value);
  }
  return {
    label,
    about,
    value: values[current],
    pick() {
      if (values.length > 2) return openValues(values, current, choose);
      choose(+!current);
      menuView.refresh();
    },
  };
}
