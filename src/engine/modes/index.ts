import { maze } from "../../levels/maze/rules";
import { puzzle } from "../../levels/puzzle/rules";
import { quest } from "../../levels/quest/rules";
import { listed } from "../listed";
import { classic } from "./classic";
import { duel } from "./duel";
import { hunt } from "./hunt";
import { retro } from "./retro";
import { timed } from "./timed";
import { wrap } from "./wrap";

/**
 * In the order of the menu. Each makes its record when asked, since the records would otherwise sit
 * in RAM. A build leaves some out, so whatever is stored names a mode, and never holds its index.
 */
export const MODES = listed([classic, retro, wrap, maze, timed, hunt, duel, quest, puzzle]);
