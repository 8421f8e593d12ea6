// Both the view and the app ask this. The engine cannot, since it also runs where no build has bound `carried`.
import { game } from "../engine/game";

/** The game has no clock, and its moves can be taken back. */
export const isThinking = (): boolean => carried.puzzles && !!game.mode.thinking;
