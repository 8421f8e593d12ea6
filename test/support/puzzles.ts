import { MOVES, type Level } from "../../firmware/formats/level/format";
import { DIRECTIONS } from "../../firmware/formats/replay/format";
import type { Direction } from "../../src/adder";

export const waysOf = ({ solution = "" }: Pick<Level, "solution">): Direction[] =>
  [...solution].map((move) => DIRECTIONS[MOVES.indexOf(move)]);
