// Asked before a new game takes the place of the one in hand.
import { game } from "../../engine/game";
import { labelOfGame } from "../features/questions";
import { Exit, leave, resume, toMenu, type Screen } from "../screen";
import { session } from "../session";
import { continueRow } from "./mode-page";
import { pageScreen } from "./page";

/** A finger that taps twice must not answer a question that it has not seen. */
const DEAF_SECONDS = 0.3;

export function question(): Screen {
  const title = "End " + (labelOfGame(session.name) || game.mode.name) + "?";
  const item = (row: number) =>
    row
      ? { label: "Give it up", about: "Its score counts", pick: () => leave(Exit.Begin) }
      : continueRow(game.score, resume);
  const screen = pageScreen({ title, count: 2, item, back: toMenu }, 0);
  if (display.cards) screen.deafSeconds = DEAF_SECONDS;
  return screen;
}
