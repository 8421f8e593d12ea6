import type { Outcome } from "../game";
import type { Snake } from "../snake";
import type { Tile } from "../tile";

/** A thing that may lie in a cell: what it does to a snake, and what it looks like. */
export interface TileKind {
  /** For the level editor. */
  name: string;
  /** Saves and packed levels hold this number, so it never changes. A new one is Tile.Added or more. */
  tile: Tile;
  /** How the console and `adder.map` show it. */
  letter: string;
  /** A level's map may hold it, as that letter. */
  inLevels?: boolean;
  /** A puzzle's map may hold it; and a puzzle's snake may move onto it. What it does there is in the puzzle folder. */
  inPuzzles?: boolean;
  isPassable?: boolean;
  /** Moving into it is a crash, and this is why. */
  kills?: Outcome;
  /** The snake that takes it grows by one, with that same move. */
  grows?: boolean;
  /** Called once a snake's head has taken its place. */
  taken?: (snake: Snake) => void;
  /**
   * Square drawings side by side, largest first, in the inks of src/view/art/README.md. One is
   * enough: the build makes each size that a board needs from the nearest.
   */
  art: string;
}
