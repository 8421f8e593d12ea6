import { paintNotice } from "../../view/panel";
import { tellSaved, tellSaving } from "../features/events";
import { writeSave } from "../saves/format";
import { shelf, shelve } from "../saves/games";
import { save, store } from "../saves/store";
import { Phase } from "../screen";
import { isLinked, session } from "../session";
import { catchUp, repaintScreen } from "./painting";

/** A write may block, and one that compacts Storage takes half of a Pixl.js's stack. So it gets a call to itself. */
export function saveSoon(): void {
  // The other device would wait for it.
  if (!isLinked() || session.phase <= Phase.Over)
    board.system.soon(board.saved ? saveAndTell : saveNow);
}

function saveAndTell(): void {
  saveNow();
  board.saved!();
}

/** Writes all that has changed in one go, or says on the screen why it cannot. */
export function saveNow(): void {
  board.show?.();
  tellSaving();
  shelve();
  if (!store.isChanged && !store.fault) return;
  store.isChanged = shelf.isWaiting = false;
  if (store.isNewer) return showNotice(store.fault);
  try {
    writeSave(save, board.system);
    store.fault = "";
    tellSaved();
  } catch {
    const isNews = !store.fault;
    store.fault = "Storage is full";
    // The screen may have announced what has not been kept.
    if (isNews) repaintScreen();
    showNotice(store.fault);
  }
}

export function showNotice(notice: string): void {
  catchUp();
  paintNotice(notice, session.phase === Phase.Menu);
  board.flush?.();
}
