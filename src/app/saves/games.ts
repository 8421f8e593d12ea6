// The games in the save. Under each name there may be one that is unfinished, and the last that was finished.
// A board with little Storage keeps only one in all, apart from those of modes that it lacks.
import { game } from "../../engine/game";
import { GameWord } from "../../engine/game-words";
import { playsLevels } from "../../engine/mode";
import { glass, tileFor } from "../../view/layout";
import { modeOfGame } from "../features/questions";
import { levelsOf } from "../modes";
import { Phase } from "../screen";
import { isLinked, session } from "../session";
import { sectionTags, type Tag } from "./format";
import { packGame, stageNow, unpackGame, type Glimpse } from "./game-section";
import { hasSection, save, sectionOf, setSection, store } from "./store";

export const unfinished = (name: string): Tag => `game:${name}`;
const finished = (name: string): Tag => `replay:${name}`;

type Kind = "game" | "replay";

const nameIn = (tag: Tag) => tag.split(":")[1];

export const shelf = {
  /** An unfinished game has been passed over, because the device no longer has its level. */
  hasLostLevel: false,
  /** The last game to have been put in the save. */
  latest: undefined as Tag | undefined,
  /** That one has yet to be written, and lies in RAM meanwhile. */
  isWaiting: false,
};

/** Looks at a game without restoring it. A save from another model may hold an arena too large for this one. */
export function glimpse(tag: Tag): Glimpse | undefined {
  const name = nameIn(tag);
  const words = sectionOf(tag);
  const mode = words ? modeOfGame(name, words[GameWord.Day]) : -1;
  if (!words || mode < 0 || !display.tiles[tileFor(words[GameWord.Width], words[GameWord.Height])])
    return undefined;
  const levels = levelsOf(mode);
  let stage = words[GameWord.Stage];
  if (!stage || !playsLevels(catalogue[mode].levels)) return { name, mode, words, levels, stage };
  stage = stageNow(words, levels, board.system.crc);
  shelf.hasLostLevel ||= !stage && !words[GameWord.Over];
  return stage ? { name, mode, words, levels, stage } : undefined;
}

const isOf = (kind: Kind, tag: Tag) => tag.split(":")[0] === kind;

/** The latest game of one kind, of a mode that this build has. */
function latestOf(kind: Kind): Tag | undefined {
  for (const tag of sectionTags(save))
    if (isOf(kind, tag) && hasSection(tag) && modeOfGame(nameIn(tag), 0) >= 0) return tag;
  return undefined;
}

/** The game that was last left unfinished, or else the last that was finished. */
export function latestGame(): Glimpse | undefined {
  for (const kind of ["game", "replay"] as const)
    for (const tag of sectionTags(save)) {
      const seen = isOf(kind, tag) && glimpse(tag);
      if (seen) return seen;
    }
  return undefined;
}

/** The unfinished game that a new one of that name would take the place of. */
export function replacedBy(name: string): Tag | undefined {
  if (hasSection(unfinished(name))) return unfinished(name);
  return carried.spareStorage ? undefined : latestOf("game");
}

export function takeInHand(seen: Glimpse): void {
  unpackGame(seen);
  session.name = seen.name;
  // Whatever is on the glass belongs to another game.
  glass.isCovered = true;
}

/** Makes an unfinished game the one in hand, if it can be played here. The one in hand must have been shelved. */
export function recall(tag: Tag): boolean {
  if (tag === unfinished(session.name) && !game.over) return true;
  const seen = glimpse(tag);
  if (seen) takeInHand(seen);
  return !!seen;
}

function put(tag: Tag, words: Uint32Array): void {
  const displaced = !carried.spareStorage && latestOf("replay");
  if (displaced) setSection(displaced, false);
  // Games that cannot be written must not fill the RAM.
  if (store.fault && shelf.latest) delete save.pending[shelf.latest];
  setSection((shelf.latest = tag), words);
  shelf.isWaiting = true;
}

/** Puts the game in hand into the save, if it has changed. One that ended before its first move is worth nothing. */
export function shelve(): void {
  if (session.isStored || (isLinked() && !game.over)) return;
  session.isStored = session.phase < Phase.CountDown;
  const { name } = session;
  if (game.over && hasSection(unfinished(name))) setSection(unfinished(name), false);
  if (!game.over || game.tick)
    put((game.over ? finished : unfinished)(name), packGame(board.system.crc));
}

/** Ends an unfinished game where it stands. It is the last replay now. */
export function endGame(tag: Tag): void {
  const words = new Uint32Array(sectionOf(tag) || []);
  words[GameWord.Over] = 1;
  setSection(tag, false);
  if (words[GameWord.Tick]) put(finished(nameIn(tag)), words);
}
