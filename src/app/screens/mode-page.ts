import { GameWord } from "../../engine/game-words";
import type { Item, Menu } from "../../view/menus/list";
import { nameOf } from "../modes";
import { glimpse, unfinished } from "../saves/games";
import { Exit, leaveFor } from "../screen";
import { openBelow } from "./page";

export function continueRow(score: number, pick: () => void): Item {
  return { label: "Continue", about: "Score " + score, pick };
}

/** The ways to start a mode, after any game of it that was left unfinished. */
export function openModePage(
  mode: number,
  count: number,
  item: Menu["item"],
  selected?: number,
): void {
  const name = nameOf(mode);
  const left = glimpse(unfinished(name));
  const first =
    left && continueRow(left.words[GameWord.Score], () => leaveFor(Exit.Continue, name));
  openBelow(
    count + +!!first,
    first ? (row) => (row ? item(row - 1) : first) : item,
    first ? 0 : selected,
  );
}
