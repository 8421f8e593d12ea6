// The menus of the modes that ask a question first.
import { game, Rival } from "../engine/game";
import { fitsTwo, Level, levelAt, LevelFile, levelName } from "../engine/level";
import { ModeIndex } from "../engine/modes";
import { paintRow } from "../view/list";
import { openLink } from "./link";
import { showMenu } from "./menus";
import { showPage } from "./page";
import { play, setupFor } from "./play";
import { Pref, profile } from "./profile";

/** The campaign as far as it has been reached, then the player's own levels. */
export function showLevels(): void {
  const campaign = game.levels[LevelFile.CampaignCount];
  const reached = Math.min(profile[Pref.Reached], campaign);
  showPage(
    reached + game.levels[LevelFile.Count] - campaign,
    (index) => {
      const level = index + 1 + (index < reached ? 0 : campaign - reached);
      return {
        label: levelName(level),
        value: level > campaign ? "Own" : level + "/" + campaign,
        about: "Eat " + levelAt(level)[Level.Goal] + " to clear it",
        pick: () => play(setupFor(ModeIndex.Maze, level)),
      };
    },
    showMenu,
  );
}

/** The rows of the duel menu that follow the three strengths. */
const enum Choice {
  Friend = 3,
  Arena,
  Host,
  Join,
}

export function showDuels(): void {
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
          const setup = setupFor(
            ModeIndex.Duel,
            arena,
            index < Choice.Friend ? index + 1 : Rival.Friend,
          );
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
