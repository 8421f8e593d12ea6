// Compiles the game for one board.
import { createRequire } from "node:module";
import { MODES } from "../../src/engine/modes";
import { LEVELS_NAME, SHORT_CAMPAIGN } from "../../src/engine/packed-levels";
import { boardIds, ownPath } from "../disk/paths";
import { fingerprintOf } from "../drivers/fingerprint";
import { fromBinary, toBinary } from "../formats/bytes";
import { crc32 } from "../formats/crc";
import { UserError } from "../formats/errors";
import { indexAfter, PACKED_VERSION, recordsIn } from "../formats/level/pack";
import { FEATURES, MODE_NAMES, modeNamed, PUZZLES } from "../formats/names";
import { APP_NAME, COLD_NAME, INDEX_NAME, type Files } from "../formats/storage";
import { tileLetters } from "../formats/tiles";
import { hasSpareStorage } from "../targets/budgets";
import { campaignsOf, carriesCampaign, featuresOf, hasDuels, modesOf } from "../targets/contents";
import type { Target } from "../targets/target";
import { firstIcon, lessonScene } from "./art/scenes";
import { hasIcons, type Assets } from "./assets";
import { readProfile } from "./profile";
import { hasSpareRam, roomOn } from "./room";
import { fontHas } from "./art/fonts";
import { compile, compileCounting, type Compiled } from "../compiler/compile";
import { estimator } from "../compiler/estimate";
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
function bindingsOf(target: Target, { artSizes, pars }: Assets): Bindings {
  const modes = modesOf(target);
  const leftOut = MODES.filter((_, index) => !modes.includes(MODE_NAMES[index]));
  const features = FEATURES.map((name) => [name, featuresOf(target).includes(name)] as const);
  const carried = {
    modes,
    campaigns: !!campaignsOf(target).length,
    duels: hasDuels(target),
    puzzles: modes.includes(PUZZLES),
    ...Object.fromEntries(features),
    firstIcon: hasIcons(target) ? firstIcon(modes) : 0,
    turns: target.turns,
    spareRam: hasSpareRam(target),
    spareStorage: hasSpareStorage(target),
  };
  const catalogue = modes.map((mode): Data => {
    const { name, summary, levels, featured } = modeNamed(mode);
    const lesson = target.display.scene && lessonScene(modes, mode, hasIcons(target));
    return {
      label: name,
      about: summary,
      ...(levels && { levels }),
      ...(featured && { featured }),
      ...(lesson && { lesson }),
    };
  });
  const artStarts = artSizes.reduce((starts, size) => [...starts, starts.at(-1)! + size], [0]);
  return {
    entry: MAIN,
    providers: { board: boardFile(target.id) },
    values: {
      carried,
      catalogue,
      pars: modes.map((name) => pars[name] ?? []),
      tileLetters: tileLetters(),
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
    shortCampaign: SHORT_CAMPAIGN,
    levelsVersion: PACKED_VERSION,
    leastLevels: +carriesCampaign(target),
    levelsBytes: levels[LEVELS_NAME].length,
    campaigns: Object.entries(levels)
      .filter(([name]) => name !== LEVELS_NAME)
      .map(([name, file]) => ({
        name: name.slice(PREFIX.length),
        bytes: file.length,
        after: indexAfter(recordsIn(file)).length,
      })),
    hasScreen: !!target.models.length,
  };
  return { entry: CHECK, result: "mayStart", values: { expected, display: { ...target.display } } };
}

/** It holds the source of every board, so that what they share is checked once. */
const openGame = () =>
  openProject({
    root: ownPath(),
    files: [...DEVICE_TYPES, MAIN, CHECK, ...boardIds().map(boardFile)],
  });

/** The files of a program that calls the global `counter` with the label of all that runs. It is for V8 alone. */
export const countingProgram = (target: Target, assets: Assets, counter: string): Files =>
  compileCounting(link(openGame(), bindingsOf(target, assets)), NAMES, counter).files;

export interface Program extends Compiled {
  /** The paths of the modules that it was made from. */
  modules: string[];
  /** About how many bytes of code the same board would save with fewer modes or features. */
  savedBy: (smaller: Target) => number;
}

function compileGame(target: Target, assets: Assets): Program {
  const { fixed, levels } = assets;
  const project = openGame();
  const bindings = bindingsOf(target, assets);
  const linked = link(project, bindings);
  const game = compile(linked, {
    ...roomOn(target),
    names: NAMES,
    profile: readProfile(),
    tokenise: true,
    canDraw: target.display.colours === "text" ? isPrintable : fontHas(),
  });
  const guard = link(project, expectationsOf(target, { ...fixed, ...game.files }, levels));
  const check = compile(guard, { names: NAMES, favour: "size", whole: true });
  game.code[APP_NAME].guardWith(check.code[APP_NAME]);
  // The app store lints this file alone, and cannot see that the paged code uses its variables.
  if (target.start === "launcher") game.code[APP_NAME].prepend("/*eslint-disable*/");
  game.files[APP_NAME] = bytesOf(game.code[APP_NAME]);

  let estimate: ReturnType<typeof estimator> | undefined;
  function savedBy(smaller: Target): number {
    estimate ??= estimator(link(project, bindings), Object.values(game.code));
    return estimate(bindingsOf(smaller, assets));
  }
  return { ...game, modules: [...linked.modules, ...guard.modules], savedBy };
}

export function compileProgram(target: Target, assets: Assets): Program {
  try {
    return compileGame(target, assets);
  } catch (error) {
    throw error instanceof Refusal ? new UserError(error.message) : error;
  }
}
