// The title screen.
import { MAIN_ROWS } from ".";
import { openPage } from "./page";
import { findOffer } from "./play-row";

export function openMainMenu(): void {
  findOffer();
  openPage({
    title: "",
    count: MAIN_ROWS.length,
    item: (row) => MAIN_ROWS[row](),
    hasScenes: true,
  });
}
