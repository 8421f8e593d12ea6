/** Clockwise. */
export const enum Way {
  Up,
  Right,
  Down,
  Left,
}

/** In clockwise quarters. */
export const enum Turn {
  Left = -1,
  None,
  Right,
  Half,
}

export const WAY_BITS = 2;
export const WAYS = 1 << WAY_BITS;

/** The way that a number holds in its low bits, as a pose, a snake's tile and a queue of turns do. */
export const wayIn = (bits: number): Way => bits & (WAYS - 1);

export const turned = (way: Way, quarters: number): Way => wayIn(way + quarters);
export const opposite = (way: Way): Way => way ^ Turn.Half;
export const isAcross = (way: Way): boolean => !!(way & Way.Right);

/** A cell and a way in one number, which takes a third of the RAM of a record. */
export type Pose = number;

export const poseOf = (cell: number, way: Way): Pose => cell * WAYS + way;
export const cellIn = (pose: Pose): number => pose >> WAY_BITS;
