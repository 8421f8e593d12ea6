// The first row of the main menu: the game that was last left unfinished, or else another like the last.
import { GameWord } from "../../engine/game-words";
import type { Item } from "../../view/menus/list";
import { labelOfGame } from "../features/questions";
import { FIRST_MODE } from "../modes";
import { latestGame } from "../saves/games";
import { Exit, leaveFor, playAgain } from "../screen";

/** Looking through the save takes too long for a move in a menu. */
const offer = {
  mode: 0,
  name: "",
  isUnfinished: false,
};

export function findOffer(): void {
  const latest = latestGame();
  offer.mode = latest ? latest.mode : FIRST_MODE;
  offer.name = latest ? latest.name : "";
  offer.isUnfinished = !!latest && !latest.words[GameWord.Over];
}

export function playRow(): Item {
  const { label, about } = catalogue[offer.mode];
  return {
    label: offer.isUnfinished ? "Continue" : "Play",
    value: labelOfGame(offer.name) || label,
    about,
    scene: offer.mode,
    pick: offer.isUnfinished ? () => leaveFor(Exit.Continue, offer.name) : playAgain,
  };
}
