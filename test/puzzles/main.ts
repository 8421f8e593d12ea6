// `npm run puzzles -- CHAPTER...`: searches for the levels of those chapters, and writes them. The same seeds give the same levels.
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { formatLevel } from "../../firmware/formats/level/format";
import { breed, type Brief, type Found } from "./breed";
import { CHAPTER_LEVELS, IDEAS } from "./judge";

const FOLDER = "src/levels/puzzle";
const TRIES = 1500;
const NAMES = [
  "Supper, Which first, Hairpin, Nook, Long lunch, Leftovers, Knot, Pantry, Tight belt, Feast",
  "Hop, Thread, Back door, Stitch, Echo, Both ends, Lace, Far side, Cat's cradle, Needle",
  "Plum, Slimmer, Bitter end, Pucker, Diet, Sweet & sour, Last bite, Trim, Tart, Thin air",
  "Creak, Thin ice, No return, Burnt bridge, Crumbs, Old boards, One chance, Landslip, Ruins, Last plank",
  "Latch, Hold on, Long reach, Doorstop, Toll, Keep, Turnstile, Drawbridge, Lock-up, Gatehouse",
  "Shove, Pebble, Elbow room, Boulder, Rockery, Dead weight, Cairn, Quarry, Millstone, Home at last",
].map((names) => names.split(", "));

function briefFor(chapter: number, nth: number): Brief {
  const share = nth / (CHAPTER_LEVELS - 1);
  const upTo = (least: number, most: number) => Math.round(least + (most - least) * share);
  // The first two chapters are on every board, in cells of ten pixels on a Pixl.js.
  const [columns, rows] = chapter < 2 ? [8, 6] : [9, 7];
  const earlier = (step: number) => 1 + ((nth + step) % (chapter - 1));
  const others = chapter < 2 || nth < 3 ? [] : nth < 8 ? [earlier(0)] : [earlier(0), earlier(1)];
  return {
    columns: nth ? upTo(5, columns) : 5,
    rows: nth ? upTo(4, rows) : 3,
    par: nth ? upTo(8, 30 + 6 * chapter) : [5, 5, 10, 7, 7, 7][chapter],
    mostApples: nth ? upTo(3, 7) : 2,
    ideas: [...new Set([chapter, ...others])].filter(Boolean),
    isLesson: !nth,
  };
}

function find(chapter: number, nth: number): Found {
  const brief = briefFor(chapter, nth);
  for (let round = 0; ; round++) {
    const found = breed(brief, 1000 * round + CHAPTER_LEVELS * chapter + nth + 1, TRIES);
    if (found && Math.abs(found.level.solution!.length - brief.par) <= 1 + round + brief.par / 8)
      return found;
  }
}

const chapters = process.argv.slice(2).map((number) => +number - 1);
for (const chapter of chapters.length ? chapters : IDEAS.keys()) {
  const [lesson, ...rest] = NAMES[chapter].map((_, nth) => find(chapter, nth));
  [lesson, ...rest.sort((one, other) => one.difficulty - other.difficulty)].forEach(
    ({ level }, nth) => {
      const number = String(CHAPTER_LEVELS * chapter + nth + 1).padStart(2, "0");
      const name = NAMES[chapter][nth];
      for (const old of readdirSync(FOLDER)) if (old.startsWith(number)) rmSync(`${FOLDER}/${old}`);
      const file = `${FOLDER}/${number}-${name.toLowerCase().replace(/\W+/g, "-")}.txt`;
      writeFileSync(file, formatLevel({ ...level, name }));
      console.log(`${file}: ${level.solution!.length} moves`);
    },
  );
}
