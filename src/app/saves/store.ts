// The one save. Anything may read or change its own part of it, and the loop sees to the writing.
import { changeSection, readSection, SAVE_VERSION, type Save, type Tag } from "./format";
import { openSave } from "./open";

export const save: Save = { notes: {}, lengths: {}, body: "", pending: {}, sequence: 0 };

export const store = {
  /** Something has changed since the last try at writing. */
  isChanged: false,
  /** Why that try failed, in words for the player. While there is a fault, nothing is sure to be kept. */
  fault: "",
  isNewer: false,
};

export function loadStore(): void {
  const version = openSave(save, board.system);
  store.isChanged = !!version && version < SAVE_VERSION;
  store.isNewer = version > SAVE_VERSION;
  if (store.isNewer) store.fault = "Newer save: no saving";
}

/** It is 0 until it has been set. */
export const noteOf = (tag: Tag): number => save.notes[tag] || 0;

export function setNote(tag: Tag, value: number): void {
  store.isChanged ||= save.notes[tag] !== value;
  save.notes[tag] = value;
}

export function raiseNote(tag: Tag, value: number): void {
  setNote(tag, Math.max(noteOf(tag), value));
}

export const hasSection = (tag: Tag): boolean => !!(save.pending[tag] ?? save.lengths[tag]);
export const sectionOf = (tag: Tag): Uint32Array | false => readSection(save, board.system, tag);

/** With false, the section goes. */
export function setSection(tag: Tag, words: Uint32Array | false): void {
  changeSection(save, tag, words);
  store.isChanged = true;
}
