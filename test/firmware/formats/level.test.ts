import { expect, test } from "vitest";
import { readCampaign } from "../../../firmware/disk/level-files";
import { formatLevel } from "../../../firmware/formats/level/format";
import { deviceName } from "../../../firmware/formats/level/pack";
import { parseLevel } from "../../../firmware/formats/level/parse";
import { playableRows } from "../../../firmware/formats/level/reach";
import { warningsFor } from "../../../firmware/targets/level-fit";
import { TARGETS } from "../../support/built";

const CLEAN = "name: Café\ngoal: 5\n\n##########\n#.>......#\n#....##..#\n##########\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

test("a level reads as its file says, and its canonical form reads the same", () => {
  const level = parseLevel(CLEAN);
  expect(level).toEqual({
    name: "Café",
    goal: 5,
    length: 3,
    wrap: false,
    rows: ["##########", "#.>......#", "#....##..#", "##########"],
  });
  expect(formatLevel(level)).toBe(`version: 2\n${CLEAN}`);
  expect(parseLevel(formatLevel(level))).toEqual(level);
  expect(playableRows(level)).toEqual([".>......", "....##.."]);
});

test.each(
  Object.entries({
    CRLF: CLEAN.replaceAll("\n", "\r\n"),
    "CR alone": CLEAN.replaceAll("\n", "\r"),
    "a byte-order mark": "\ufeff" + CLEAN,
    "UTF-16": utf16("\ufeff" + CLEAN),
    "UTF-16 big-endian": utf16("\ufeff" + CLEAN).swap16(),
    "UTF-16 with no mark": utf16(CLEAN),
    "Windows-1252": Buffer.from(CLEAN, "latin1"),
    "a decomposed accent": CLEAN.normalize("NFD"),
    "blank lines around": `\n  \n${CLEAN}\n\t\n`,
    "no blank line and no last newline": CLEAN.replace("\n\n", "\n").trimEnd(),
    "trailing spaces": CLEAN.replaceAll("#\n", "#  \t\n").replace("5", "5 "),
    "trailing spaces on one row": CLEAN.replace("..#\n", "..#   \n"),
    "keys in capitals": CLEAN.replace("name:", "NAME :").replace("goal: ", "Goal:"),
    "spaces for floor": CLEAN.replaceAll(".", " "),
    "an indent": CLEAN.replace(/^/gm, "    "),
  }),
)("%s reads like the clean file", (_name, file) => {
  expect(parseLevel(Buffer.from(file))).toEqual(parseLevel(CLEAN));
});

test.each([
  [CLEAN.replace("#....#", "#..x.#"), 'line 6, column 4: stray character "x"'],
  [CLEAN.replace("#....#", "#..🐍.#"), 'line 6, column 4: stray character "🐍"'],
  [CLEAN.replace("#....#", "#...#"), "line 6, column 10: ragged map"],
  [CLEAN.replace("#....#", "#.....#"), "line 6, column 11: ragged map"],
  [CLEAN.replace("#....#", "\n#....#"), "line 6, column 1: ragged map"],
  [CLEAN.replace(">", "."), "line 4, column 1: the map has no start"],
  [CLEAN.replace("..##", "^v##"), "line 6, column 5: a third start"],
  [CLEAN.replace("..##", ".2##"), "line 6, column 5: portal 2 has no other end"],
  [">.#.<", "line 1, column 5: the second start cannot be reached"],
  ["#>#.", "line 1, column 2: the snake can reach no floor"],
  [CLEAN.replace("goal: 5", "goal: five"), "line 2, column 7: goal must be a whole number"],
  [CLEAN.replace("goal", "gaol"), 'line 2, column 1: unknown key "gaol". Did you mean "goal"?'],
  ["goal: 1\ngoal: 2\n>.", "line 2, column 1: goal is given twice"],
  ["version: 3\n>.", "line 1, column 10: this Adder reads level version"],
  ["", "there is no map"],
  [">" + ".".repeat(42), "at most 42 columns"],
  [">\n" + ".\n".repeat(32), "at most 32 rows"],
  ["#".repeat(20_000), "at most 16 kB"],
])("a fault is refused with its place: %#", (text, message) => {
  expect(() => parseLevel(text)).toThrow(message);
});

test.each([
  ["Café", "Cafe"],
  ["Змейка", "Zmeyka"],
  ["<b>*</b>", "b/b"],
  ["A very long name indeed", "A very long nam"],
])("the device shows %s as %s", (name, shown) => {
  expect(deviceName(name)).toBe(shown);
});

test("unreachable floor and boards too small are warned of", () => {
  const level = parseLevel(
    [
      ">" + ".".repeat(29),
      ...new Array(19).fill(".".repeat(30)),
      "#".repeat(30),
      ".".repeat(30),
    ].join("\n"),
  );
  expect(warningsFor(level, TARGETS)).toEqual([
    "30 floor cells cannot be reached and will be wall, from row 22, column 1 of the map.",
    "It is too large for Pixl.js.",
    "It is too large for Console.",
  ]);
});

test("every level of the campaign fits every board, with all its floor in reach", () => {
  expect(readCampaign().flatMap((level) => warningsFor(level, TARGETS))).toEqual([
    "4 floor cells will get no food, as the snake could not get out again, from row 8, column 6 of the map.",
  ]);
});
