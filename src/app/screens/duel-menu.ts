import { Rival } from "../../engine/game";
import { listed } from "../../engine/listed";
import { fitsTwo, levelAt, levelCount, levelName } from "../../engine/packed-levels";
import type { Item } from "../../view/menus/list";
import { chooseArena, duelArena } from "../duel-arena";
import { openLink } from "../features/link/lobby";
import { levelsOf, nameOf } from "../modes";
import { Exit, leaveFor } from "../screen";
import { setupFor } from "../setups";
import { openModePage } from "./mode-page";
import { openValues } from "./page";

const enum Does {
  PlayHere,
  ChangeArena,
  Host,
  Join,
}

const COMPUTER = "Play the computer";
const RADIO = "Over Bluetooth";

const DUEL_MENU = listed<{ label: string; about: string; does: Does; rival?: Rival }>([
  { label: "Easy", about: COMPUTER, does: Does.PlayHere, rival: Rival.Easy },
  { label: "Normal", about: COMPUTER, does: Does.PlayHere, rival: Rival.Normal },
  { label: "Hard", about: COMPUTER, does: Does.PlayHere, rival: Rival.Hard },
  board.pair && { label: "Two players", about: "On this device", does: Does.PlayHere },
  { label: "Arena", about: "Where you meet", does: Does.ChangeArena },
  board.radio && { label: "Host a friend", about: RADIO, does: Does.Host },
  board.radio && { label: "Join a friend", about: RADIO, does: Does.Join },
]);

export function openDuelMenu(mode: number): void {
  const levels = levelsOf(mode);
  const arenaName = (level: number) => (level ? levelName(levelAt(levels, level)) : "Open");

  /** The open arena, which is 0, and every level with two starts. */
  function openArenas(): void {
    const arenas: number[] = [];
    for (let level = 0; level <= levelCount(levels); level++)
      if (fitsTwo(levels, level)) arenas.push(level);
    openValues(arenas.map(arenaName), arenas.indexOf(duelArena()), (index) =>
      chooseArena(arenas[index]),
    );
  }

  openModePage(mode, DUEL_MENU.length, (row): Item => {
    const { label, about, does, rival } = DUEL_MENU[row];
    if (does === Does.ChangeArena)
      return { label, about, value: arenaName(duelArena()), pick: openArenas };
    return {
      label,
      about,
      pick() {
        const setup = setupFor(mode, duelArena(), rival || Rival.Friend);
        setup.side = +(does === Does.Join);
        if (board.radio && does !== Does.PlayHere) openLink(setup);
        else leaveFor(Exit.Choose, nameOf(mode), setup);
      },
    };
  });
}
