// Compiles the game for one board.
import { createRequire } from "node:module";
import { MODES } from "../../src/engine/modes";
import { LEVELS_NAME, QUEST_NAME } from "../../src/engine/packed-levels";
import { boardIds, ownPath } from "../disk/paths";
import { fingerprintOf } from "../drivers/fingerprint";
import { fromBinary, toBinary } from "../formats/bytes";
import { crc32 } from "../formats/crc";
import { UserError } from "../formats/errors";
import { PACKED_VERSION } from "../formats/level/pack";
import { FEATURES, MODE_NAMES } from "../formats/names";
import { APP_NAME, COLD_NAME, INDEX_NAME, type Files } from "../formats/storage";
import { BUSIEST } from "../targets/busiest";
import {
  carriesCampaign,
  featuresOf,
  hasCampaign,
  hasDuels,
  hasQuest,
  modesOf,
} from "../targets/contents";
import type { Target } from "../targets/target";
import { fontHas } from "./art/fonts";
import { compile, type Compiled } from "../compiler/compile";
import { bytesOf } from "../compiler/output/emit";
import { Refusal } from "../compiler/refusal";
import { link, type Bindings, type Data } from "../compiler/source/link";
import { openProject } from "../compiler/source/project";

/** What a device has besides JavaScript. */
const DEVICE_TYPES = [
  createRequire(import.meta.url).resolve("@types/espruino/index.d.ts"),
  ownPath("firmware/espruino.d.ts"),
  ownPath("src/app/given.d.ts"),
  ownPath("firmware/drivers/given.d.ts"),
];
const MAIN = ownPath("src/main.ts");
const NAMES = { program: APP_NAME, paged: COLD_NAME, index: INDEX_NAME };

const boardFile = (id: string) => ownPath("firmware/boards", `${id}.ts`);

/** The values that the two given.d.ts declare, and the entries of MODES that are left out. */
function bindingsOf(target: Target, artSizes: number[]): Bindings {
  const modes = modesOf(target).map((name) => MODE_NAMES.indexOf(name));
  const leftOut = MODES.filter((_, index) => !modes.includes(index));
  const features = FEATURES.map((name) => [name, featuresOf(target).includes(name)] as const);
  const carried = {
    modeCount: modes.length,
    modes: modes.every((mode, nth) => mode === nth) ? undefined : modes,
    turns: target.turns,
    spareRam: !!target.spareRam,
    campaign: hasCampaign(target),
    quest: hasQuest(target),
    duels: hasDuels(target),
    ...Object.fromEntries(features),
  };
  const catalogue = MODES.slice(0, modes.at(-1)! + 1).map((make): Data => {
    const { name, summary, levels } = make();
    return leftOut.includes(make)
      ? undefined
      : { label: name, about: summary, ...(levels && { levels }) };
  });
  const artStarts = artSizes.reduce((starts, size) => [...starts, starts.at(-1)! + size], [0]);
  return {
    entry: MAIN,
    providers: { board: boardFile(target.id) },
    values: {
      carried,
      catalogue,
      artStarts,
      display: { ...target.display },
      wiring: { ...target.wiring },
    },
    absent: { [ownPath("src/engine/modes/index.ts")]: leftOut.map(({ name }) => name) },
  };
}

const isPrintable = (character: string) => character >= " " && character <= "~";

const PREFIX = "adder.";
const CHECK = ownPath("firmware/drivers/check.ts");

/** The values for check.ts. */
function expectationsOf(target: Target, files: Files, levels: Files): Bindings {
  const names = Object.keys(files).flatMap((name) =>
    name === APP_NAME ? [] : name.slice(PREFIX.length),
  );
  const read = (name: string) => toBinary(files[PREFIX + name]);
  const expected = {
    names,
    fingerprint: fingerprintOf(names, read, (text) => crc32(fromBinary(text))),
    levelsVersion: PACKED_VERSION,
    leastLevels: +carriesCampaign(target),
    levelsBytes: levels[LEVELS_NAME].length,
    questBytes: hasQuest(target) ? levels[QUEST_NAME].length : 0,
    hasScreen: !!target.models.length,
  };
  return { entry: CHECK, result: "mayStart", values: { expected, display: { ...target.display } } };
}

/** The other files of a build. */
interface Beside {
  /** The program starts only beside these very files. */
  fixed: Files;
  levels: Files;
  /** Of each Part of the art. */
  artSizes: number[];
}

/** Compiles the source with any modes and features. */
export type Compiler = (target: Target, beside: Beside) => Compiled;

/** Reads the source of every board, so that what they share is checked once. */
export function openProgram(): Compiler {
  const files = [...DEVICE_TYPES, MAIN, CHECK, ...boardIds().map(boardFile)];
  const project = openProject({ root: ownPath(), files });
  const compileGame: Compiler = (target, { fixed, levels, artSizes }) => {
    const game = compile(link(project, bindingsOf(target, artSizes)), {
      names: NAMES,
      tokenise: !!target.packing,
      share: target.packing === "tightest",
      busiest: BUSIEST,
      keep: target.keeps ?? 0,
      builtIns: target.spareRam,
      small: target.inlines,
      canDraw: target.display.colours === "text" ? isPrintable : fontHas(),
    });
    const expectations = expectationsOf(target, { ...fixed, ...game.files }, levels);
    const check = compile(link(project, expectations), { names: NAMES, whole: true });
    game.code[APP_NAME].guardWith(check.code[APP_NAME]);
    game.files[APP_NAME] = bytesOf(game.code[APP_NAME]);
    return game;
  };
  return (target, beside) => {
    try {
      return compileGame(target, beside);
    } catch (error) {
      throw error instanceof Refusal ? new UserError(error.message) : error;
    }
  };
}
