import { Rival, type Setup } from "../../engine/game";
import { fitsTwo, levelCount, levelName } from "../../engine/packed-levels";
import type { Item } from "../../view/rows";
import { Pref, profile } from "../profile";
import { rows } from "../rows";
import { chooseArena } from "../saves";
import { setupFor } from "../setups";
import { showPage, showValues } from "./page";

interface Ways {
  play: (setup: Setup) => void;
  linkedDuel: (setup: Setup) => void;
  back: () => void;
}

const enum Does {
  PlayHere,
  ChangeArena,
  Host,
  Join,
}

const COMPUTER = "Play the computer";
const RADIO = "Over Bluetooth";

const DUEL_MENU = rows<{ label: string; about: string; does: Does; rival?: Rival }>([
  { label: "Easy", about: COMPUTER, does: Does.PlayHere, rival: Rival.Easy },
  { label: "Normal", about: COMPUTER, does: Does.PlayHere, rival: Rival.Normal },
  { label: "Hard", about: COMPUTER, does: Does.PlayHere, rival: Rival.Hard },
  board.pair && { label: "Two players", about: "On this device", does: Does.PlayHere },
  { label: "Arena", about: "Where you meet", does: Does.ChangeArena },
  board.radio && { label: "Host a friend", about: RADIO, does: Does.Host },
  board.radio && { label: "Join a friend", about: RADIO, does: Does.Join },
]);

export function showDuelMenu(mode: number, ways: Ways): void {
  function item(row: number): Item {
    const { label, about, does, rival } = DUEL_MENU[row];
    if (does === Does.ChangeArena)
      return { label, about, value: arenaName(profile[Pref.Arena]), pick: showArenas };
    return {
      label,
      about,
      pick() {
        const setup = setupFor(mode, profile[Pref.Arena], rival || Rival.Friend);
        setup.side = +(does === Does.Join);
        if (board.radio && does !== Does.PlayHere) ways.linkedDuel(setup);
        else ways.play(setup);
      },
    };
  }
  showPage({ title: "Duel", count: DUEL_MENU.length, item, back: ways.back });
}

const arenaName = (level: number) => (level ? levelName(level) : "Open");

/** The open arena, which is 0, and every level with two starts. */
function showArenas(): void {
  const arenas: number[] = [];
  for (let level = 0; level <= levelCount(); level++) if (fitsTwo(level)) arenas.push(level);
  showValues(arenas.map(arenaName), arenas.indexOf(profile[Pref.Arena]), (index) =>
    chooseArena(arenas[index]),
  );
}
