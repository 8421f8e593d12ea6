/**
 * The one thing that the game gets from outside. The build binds it to the `board` export of a
 * file in firmware/boards, as a linker would, and drops the code for whatever that board lacks.
 */
declare const board: import("./ports").Board;
