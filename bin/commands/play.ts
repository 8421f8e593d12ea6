// The console board, in this terminal.
import { existsSync, renameSync } from "node:fs";
import { constants, homedir } from "node:os";
import { join } from "node:path";
import { firmwareFor } from "../../firmware/build/cache";
import { ownLevels, readConfig } from "../../firmware/disk/config-file";
import { readCampaign } from "../../firmware/disk/level-files";
import { readUserFile, writeUserFile } from "../../firmware/disk/user-files";
import { BACKUP_BYTES, formatBackup, parseBackup } from "../../firmware/formats/backup";
import { UserError } from "../../firmware/formats/errors";
import { withChoice } from "../../firmware/targets/contents";
import { withLevels } from "../../firmware/targets/firmware";
import { loadTarget } from "../../firmware/targets/load";
import { VirtualBoard } from "../../sim/board/board";

const FRAME_MS = 10;
const ENTER_SCREEN = "\x1b[?1049h";
const CLEAR = "\x1b[2J\x1b[H";
const LEAVE_SCREEN = "\x1b[?25h\x1b[?1049l";
const LEAVING = ["x", "X", "\x03"];
const SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;

export async function play(flags: { config?: string }): Promise<void> {
  const { stdin, stdout } = process;
  const config = readConfig(flags.config);
  const target = withChoice(await loadTarget("console"), config);
  const { width, height } = target.display;
  // A terminal that does not know its size reports 0.
  const isTooSmall = () => !!stdout.columns && (stdout.columns < width || stdout.rows < height);
  const sizes = () =>
    `The terminal is ${stdout.columns} x ${stdout.rows}. Adder needs ${width} x ${height}.`;
  if (isTooSmall()) throw new UserError(sizes());
  const savesPath = join(process.env.ADDER_HOME ?? join(homedir(), ".adder"), "console-saves.json");
  const saves = existsSync(savesPath) ? readUserFile(savesPath, BACKUP_BYTES, parseBackup) : {};
  const { files } = withLevels(await firmwareFor(target), readCampaign(), ownLevels(config));

  const board = new VirtualBoard(target, { files: { ...files, ...saves }, seed: Date.now() });
  board.onOutput = (text) => isTooSmall() || stdout.write(text);
  stdout.on("resize", () => {
    if (isTooSmall()) board.guard(() => board.adder?.pause());
    stdout.write(isTooSmall() ? CLEAR + sizes() : board.characters!.repaint());
  });
  board.onSave = (slots) => {
    writeUserFile(savesPath + ".new", formatBackup(slots), true);
    renameSync(savesPath + ".new", savesPath);
  };

  // Every way out passes here: X, Ctrl-C, a signal, the end of input, or an error.
  process.on("exit", () => {
    board.reset();
    if (stdin.isTTY) stdin.setRawMode(false);
    stdout.write(LEAVE_SCREEN);
    for (const error of board.errors) console.error(error);
  });
  for (const signal of SIGNALS)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  stdout.on("error", () => process.exit(1));
  stdout.write(ENTER_SCREEN);
  if (stdin.isTTY) stdin.setRawMode(true);
  board.open();
  stdin.setEncoding("latin1");
  stdin.on("data", (keys: string) => {
    // While the game cannot be seen, a key can only leave it.
    if (board.adder && (!isTooSmall() || LEAVING.includes(keys))) board.type(keys);
  });
  stdin.on("end", () => process.exit());

  let last = performance.now();
  setInterval(() => {
    const now = performance.now();
    // After the process was suspended, the game goes on from where it stood.
    board.clock.run(Math.min(now - last, 100));
    last = now;
    if (!board.adder || board.errors.length) process.exit(board.errors.length ? 1 : 0);
  }, FRAME_MS);
}
