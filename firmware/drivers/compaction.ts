// On two kinds of board, Storage is best not compacted while the game runs from it. An ESP32's firmware loses
// track of the code that it moves. An Espruino WiFi's needs one free piece of RAM as large as all its files.

/** As text it lies in RAM, so nothing runs from Storage meanwhile. It leaves `adder` at 0, so that it is tried only once. */
const COMPACT_AND_START =
  'require("Storage").compact();global.adder=0;eval(require("Storage").read("adder.app.js"))';
/** More than the largest save. */
const RESERVE_BYTES = carried.spareStorage ? 65536 : 8192;

/** Whether there is trash, and little room beside it: less than the reserve, and so many times the trash. */
function isCrowded(boards: RegExp, times: number): boolean {
  if (!boards.test(process.env.BOARD)) return false;
  const { freeBytes, trashBytes } = require("Storage").getStats();
  return !!trashBytes && freeBytes < RESERVE_BYTES + times * trashBytes;
}

export function startWithRoom(start: () => void): void {
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- a function would lie in the flash that moves
  if (global.adder !== 0 && isCrowded(/ESP32|WIFI/, 1)) setTimeout(COMPACT_AND_START, 0);
  else start();
}

/** After a save: starts the game afresh, if the next might have to compact. */
export function keepRoom(): void {
  if (isCrowded(/ESP32/, 0)) load("adder.app.js");
}
