// Asked before a new game replaces one that is under way.
import { game } from "../../engine/game";
import { session } from "../session";
import { showPage } from "./page";

interface Ways {
  resume: () => void;
  back: () => void;
}

/** A finger that taps twice must not answer a question that it has not seen. */
const DEAF_SECONDS = 0.3;

export function showGiveUp(goOn: () => void, ways: Ways): void {
  const item = (row: number) =>
    row
      ? { label: "Give it up", about: "Its score counts", pick: goOn }
      : { label: "Continue", about: "Score " + game.score, pick: ways.resume };
  showPage({ title: "End " + game.mode.name + "?", count: 2, item, back: ways.back });
  if (display.cards) session.deafUntil = board.system.now() + DEAF_SECONDS;
}
