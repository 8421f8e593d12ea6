import { bonus } from "./bonus";
import { burrow, openBurrow } from "./burrow";
import { crack, hole } from "./crack";
import { enemy } from "./enemy";
import { food } from "./food";
import { gate, openGate, plate } from "./gate";
import type { TileKind } from "./kind";
import { firstPortal, secondPortal, thirdPortal } from "./portal";
import { sour } from "./sour";
import { stone } from "./stone";
import { wall } from "./wall";

export const TILES: TileKind[] = [
  food,
  bonus,
  enemy,
  wall,
  firstPortal,
  secondPortal,
  thirdPortal,
  burrow,
  openBurrow,
  sour,
  crack,
  hole,
  plate,
  gate,
  openGate,
  stone,
];
