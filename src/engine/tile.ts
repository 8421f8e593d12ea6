/** Clockwise, so that `way ^ 2` is the opposite and `(way + 1) & 3` is a right turn. */
export const enum Way {
  Up,
  Right,
  Down,
  Left,
}

/**
 * What a cell of the arena holds. The same number is the frame that draws it, so painting needs
 * no look-up. The low two bits of a snake's cell are the way to its next cell, which is why the
 * snake needs no list of segments. Saves hold these numbers: add to the end, never renumber.
 */
export const enum Tile {
  Floor,
  Food,
  Bonus,
  Enemy,
  Wall,
  /** Three pairs: Portal, Portal + 1 and Portal + 2. */
  Portal,
  /** The ring of cells around the arena. It is never drawn. */
  Rim = 8,
  /** Grid and Glow are how the view may draw a Floor. */
  Grid,
  Glow,
  Crash,
  /** Head + 4 * skin + the way it faces. */
  Head,
  /** Body + 16 * skin + 4 * the way in + the way out. A way in that opposes the way out is a tail. */
  Body = 20,
  /** Laid out as Body, for a segment with food inside. */
  Bulge = 52,
  Count = 68,
}
