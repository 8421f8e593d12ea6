// The lifetime totals. Play only adds them up here. A game that was given its length counts for nothing.
import { game, News } from "../../../engine/game";
import { noteOf, raiseNote, setNote } from "../../saves/store";
import type { Feature } from "../feature";

const since = { games: 0, foods: 0, longest: 0 };

export const totals: Feature = {
  started() {
    if (!game.tick && !game.setup.length) since.games++;
  },
  news() {
    if (!(game.news & News.Ate) || game.setup.length) return;
    since.foods++;
    since.longest = Math.max(since.longest, game.player.length);
  },
  cleared() {
    for (const tag of ["total:games", "total:foods", "total:longest"] as const) setNote(tag, 0);
  },
  saving() {
    if (since.games) setNote("total:games", noteOf("total:games") + since.games);
    if (since.foods) {
      setNote("total:foods", noteOf("total:foods") + since.foods);
      raiseNote("total:longest", since.longest);
    }
    since.games = since.foods = 0;
  },
};
