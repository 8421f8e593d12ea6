import { bonus } from "./bonus";
import { enemy } from "./enemy";
import { food } from "./food";
import type { TileKind } from "./kind";
import { firstPortal, secondPortal, thirdPortal } from "./portal";
import { wall } from "./wall";

export const TILES: TileKind[] = [food, bonus, enemy, wall, firstPortal, secondPortal, thirdPortal];
