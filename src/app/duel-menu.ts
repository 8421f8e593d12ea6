import { game, Rival } from "../engine/game";
import { fitsTwo, LevelFile, levelName } from "../engine/packed-levels";
import { paintRow } from "../view/list";
import { openLink } from "./link";
import { showMenu } from "./menus";
import { showPage } from "./page";
import { Pref, profile } from "./profile";
import { play, setupFor } from "./start";

/** The rows of the duel menu that follow the three strengths. */
const enum Choice {
  Friend = 3,
  Arena,
  Host,
  Join,
}

export function showDuels(mode: number): void {
  showPage(
    (board.radio ? Choice.Join : Choice.Arena) + 1,
    (index) => {
      const arena = profile[Pref.Arena];
      return {
        label: "Easy|Normal|Hard|Two players|Arena|Host a friend|Join a friend".split("|")[index],
        value: index !== Choice.Arena ? "" : arena ? levelName(arena) : "Open",
        about:
          index < Choice.Friend
            ? "Play the computer"
            : index > Choice.Arena
              ? "Over Bluetooth"
              : index === Choice.Friend
                ? "On this device"
                : "Where you meet",
        pick() {
          const setup = setupFor(mode, arena, index < Choice.Friend ? index + 1 : Rival.Friend);
          if (index === Choice.Arena) {
            do profile[Pref.Arena] = (profile[Pref.Arena] + 1) % (game.levels[LevelFile.Count] + 1);
            while (!fitsTwo(profile[Pref.Arena]));
            paintRow(index);
          } else if (board.radio && index > Choice.Arena) {
            setup.side = index - Choice.Host;
            openLink(setup);
          } else play(setup);
        },
      };
    },
    showMenu,
  );
}
