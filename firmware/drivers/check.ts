// A program of its own, which runs before the game and lets it start only if all of its files are whole.
// It uses none of them, so it can say what is wrong whichever is missing, even the rest of its own file.
import { fingerprintOf } from "./fingerprint";

/** What is left of a write that was cut short. */
const ERASED = 255;
const PROGRAM_END = "})();";
/** In the file of levels: its version, its count, and the first record, which starts with its size. */
const enum Levels {
  Version,
  CampaignCount,
  Count,
  Records,
}

/** By what follows the game's name. */
function read(name: string): string {
  return require("Storage").read("adder." + name) || "";
}

/** A flash may add levels. Only a file that is not of the `usual` length needs its records counted. In a long campaign, so many bytes come `after` them. */
function hasLevels(name: string, usual: number, after: number): boolean {
  const file = read(name);
  const byteAt = (at: number) => file.charCodeAt(at);
  let count = byteAt(Levels.Count);
  let end: number = Levels.Records;
  if (byteAt(Levels.Version) > expected.levelsVersion || count < expected.leastLevels) return false;
  // Past the file's end this is NaN.
  while (file.length !== usual && count-- > 0 && end) end += byteAt(end) + (byteAt(end + 1) << 8);
  if (after && byteAt(Levels.CampaignCount) > expected.shortCampaign) end += after;
  return end <= file.length && byteAt(file.length - 1) !== ERASED;
}

function hasCampaigns(): boolean {
  for (const { name, bytes, after } of expected.campaigns)
    if (!hasLevels(name, bytes, after)) return false;
  return true;
}

function complain(): void {
  if (!expected.hasScreen) return print("Adder is damaged. Flash it again.");
  // On a Pixl.js the console would print over the message.
  if (display.colours === "mono" && E.getConsole() !== "Serial1") Bluetooth.setConsole(true);
  g.reset().clear();
  g.setFont("4x6", display.colours === "mono" ? 1 : 2);
  g.drawString(
    "Adder is damaged.\nFlash it again.",
    display.margin + display.line,
    display.title,
    true,
  );
  g.flip();
}

export const mayStart =
  read("app.js").slice(-PROGRAM_END.length) === PROGRAM_END &&
  fingerprintOf(expected.names, read, E.CRC32) === expected.fingerprint &&
  hasLevels("levels", expected.levelsBytes, 0) &&
  hasCampaigns();

if (!mayStart) complain();
