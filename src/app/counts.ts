// The lifetime counts. Play only adds them up here, and they go into the book with the next save.
import { game } from "../engine/game";
import { entry, raiseEntry, setEntry } from "./book";
import { Entry } from "./book-format";

const counts = { games: 0, foods: 0, longest: 0 };

/** A game that was given its length counts for nothing. */
export function countGame(): void {
  if (!game.tick && !game.setup.length) counts.games++;
}

export function countFood(): void {
  if (game.setup.length) return;
  counts.foods++;
  counts.longest = Math.max(counts.longest, game.player.length);
}

export function bookCounts(): void {
  if (counts.games) setEntry(Entry.Games, entry(Entry.Games) + counts.games);
  if (counts.foods) {
    setEntry(Entry.Foods, entry(Entry.Foods) + counts.foods);
    raiseEntry(Entry.Longest, counts.longest);
  }
  counts.games = counts.foods = 0;
}
