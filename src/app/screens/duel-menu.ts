import { Rival, type Setup } from "../../engine/game";
import { fitsTwo, levelCount, levelName } from "../../engine/packed-levels";
import { paintRow } from "../../view/list";
import { Pref, profile } from "../profile";
import { rows } from "../rows";
import { chooseArena } from "../saves";
import { setupFor } from "../setups";
import { showPage } from "./page";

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
  { label: "Two players", about: "On this device", does: Does.PlayHere },
  { label: "Arena", about: "Where you meet", does: Does.ChangeArena },
  board.radio && { label: "Host a friend", about: RADIO, does: Does.Host },
  board.radio && { label: "Join a friend", about: RADIO, does: Does.Join },
]);

export function showDuelMenu(mode: number, ways: Ways): void {
  showPage(
    DUEL_MENU.length,
    (row) => {
      const { label, about, does, rival } = DUEL_MENU[row];
      if (does === Does.ChangeArena)
        return { label, about, value: arenaName(), pick: () => changeArena(row) };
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
    },
    ways.back,
  );
}

const arenaName = () => (profile[Pref.Arena] ? levelName(profile[Pref.Arena]) : "Open");

/** The next level with two starts. After the last comes the open arena, which is 0. */
function changeArena(row: number): void {
  let level = profile[Pref.Arena];
  do level = (level + 1) % (levelCount() + 1);
  while (!fitsTwo(level));
  chooseArena(level);
  paintRow(row);
}
