/** What an input means. The digits below Select are the engine's Steer. */
export const enum Key {
  Up = "0",
  Right = "1",
  Down = "2",
  Left = "3",
  Straight = "4",
  Clockwise = "5",
  Anticlockwise = "7",
  /** Chooses in a menu, and pauses in play. */
  Select = "8",
  /** Leaves a menu or the ready screen, and pauses in play. */
  Back = "9",
  /** To the next row of a menu and to the one before. Unlike Down and Up, they stop at its ends. */
  Forward = "f",
  Backward = "b",
  None = "-",
}

/** A Key for each of a board's inputs, by the input's number. It may stop short of the last. */
export type KeyMap = string;

/** Called at the top level of a file, this runs in the build, and only its result is flashed. */
export function keyMap(meanings: Record<number, Key>): KeyMap {
  const keys: Key[] = [];
  for (const input in meanings) keys[+input] = meanings[input];
  let packed = "";
  for (let input = 0; input < keys.length; input++) packed += keys[input] || Key.None;
  return packed;
}

type SteerKey = Exclude<Key, Key.Select | Key.Back | Key.Forward | Key.Backward | Key.None>;

export const isSteer = (key: string): key is SteerKey => key >= Key.Up && key < Key.Select;
