import type { Setup } from "../../engine/game";
import type { Tag } from "../saves/format";
import { save } from "../saves/store";

export interface Setting {
  /** Its name in the save. */
  tag: Tag;
  label: string;
  /** What each value does. */
  abouts: string[];
  /** The save holds an index into these. Without them it is a switch: 0 is Off, and 1 is On. */
  values?: string[];
  /** What a new player has. */
  usual: number;
  /** Has its say in each new game. */
  shape?: (setup: Setup, value: number) => void;
  /** Called at launch, and whenever it changes. */
  apply?: (value: number) => void;
  /** A new value is followed by a screen for trying the controls. */
  isTried?: boolean;
}

const noteOr = (tag: Tag, usual: number) => save.notes[tag] ?? usual;

export const valueOf = (setting: Setting): number => noteOr(setting.tag, setting.usual);
