import { game } from "../../engine/game";
import type { Item } from "../../view/menus/list";
import { labelOfGame } from "../features/questions";
import { Exit, leave, resume, show, toMenu } from "../screen";
import { session } from "../session";
import { continueRow } from "./mode-page";
import { pageScreen } from "./page";

/** A finger that taps twice must not answer a question that it has not seen. */
const DEAF_SECONDS = 0.3;

/** The safe answer comes first. */
export function ask(title: string, no: Item, yes: Item, back: () => void): void {
  const screen = pageScreen({ title, count: 2, item: (row) => (row ? yes : no), back }, 0);
  if (display.cards) screen.deafSeconds = DEAF_SECONDS;
  show(screen);
}

/** Before a new game takes the place of the one in hand. */
export function askToGiveUp(): void {
  ask(
    "End " + (labelOfGame(session.name) || game.mode.name) + "?",
    continueRow(game.score, resume),
    { label: "Give it up", about: "Its score counts", pick: () => leave(Exit.Begin) },
    toMenu,
  );
}
