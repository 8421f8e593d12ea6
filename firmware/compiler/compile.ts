// From a linked program to the files that a device runs.
import { refuseEarlyUse } from "./analysis/early-use";
import { followValues } from "./analysis/flow";
import { Survey } from "./analysis/survey";
import { valueOf } from "./analysis/usage";
import type { Plain } from "./analysis/values";
import { optimise } from "./optimise";
import { emit, type Emitted } from "./output/emit";
import { arrange } from "./passes/arrange";
import { compact } from "./passes/compact";
import { wholeUseOf } from "./passes/flatten";
import { markSmallHelpers, type Favour } from "./passes/inline";
import { legalise } from "./passes/legalise";
import type { FileNames } from "./passes/loader";
import { page } from "./passes/page";
import { share } from "./passes/share";
import { splitTables } from "./passes/tables";
import { separateTurns } from "./passes/turns";
import { place, type Room } from "./placement/place";
import { applyProfile, countRuns, type Profile } from "./placement/profile";
import { refusal } from "./refusal";
import type { Linked } from "./source/link";
import type { Func, Place, Variable } from "./tree";

export interface Options {
  names: FileNames;
  /** What runs how often. Without it, the directives alone say what is busy. */
  profile?: Profile;
  /** The RAM that the program's own variables and functions may take. */
  room?: Room;
  /** Speed, unless stated. For size, less is inlined, and what the code repeats is held in variables. */
  favour?: Favour;
  /** Hold busy built-ins in variables, which takes some RAM beyond `room`. */
  builtIns?: boolean;
  /** Keep the paged code in Espruino's tokenised form, which is smaller, and is not text. */
  tokenise?: boolean;
  /** Squeeze each paged function that takes less than this to expand, in weighted milliseconds for each byte saved. */
  byteMs?: number;
  /** Page nothing, so that the program needs no other file. */
  whole?: boolean;
  /** Whether the screen has a glyph for a character. */
  canDraw?: (character: string) => boolean;
}

export interface Compiled extends Emitted {
  paged: Func[];
  /** The lasting RAM that its variables and functions are reckoned to take. */
  blocks: number;
  /** The top-level records that could not be flattened, each with the place that needs it whole. */
  wholeRecords: Map<Variable, Place>;
}

export function compile({ program, marks }: Linked, options: Options): Compiled {
  const { names, profile = {}, room, favour = "speed", tokenise = false, byteMs = 0 } = options;
  const survey = new Survey(program);
  refuseEarlyUse(program);
  const { fixedNames, drawn } = followValues(program, marks);
  if (options.canDraw) refuseUndrawable(drawn, options.canDraw);

  applyProfile(program, profile);
  markSmallHelpers(program);
  optimise(survey, fixedNames, favour);
  const wholeRecords = new Map(
    survey
      .declaredIn(program)
      .filter((holder) => valueOf(holder)?.kind === "record")
      .map((holder) => [holder, wholeUseOf(holder, survey)!]),
  );
  separateTurns(program);
  legalise(program);

  const { paged, blocks } = place(new Survey(program), room);
  const pages = page(program, options.whole ? [] : splitTables(program, paged), names, byteMs);
  const aims = { size: favour === "size" && !options.whole, speed: !!options.builtIns };
  if (aims.size || aims.speed) share(program, pages.functions, fixedNames, aims);
  arrange(program, pages.functions);
  for (const root of [program, ...pages.functions]) while (compact(root));
  const emitted = emit(program, pages, fixedNames, names, tokenise);
  return { ...emitted, paged: pages.functions, blocks, wholeRecords };
}

/** For recording a profile on V8: the program as it was written, but calling `counter` as placement/profile.ts says. */
export function compileCounting({ program }: Linked, names: FileNames, counter: string): Emitted {
  countRuns(program, counter);
  separateTurns(program);
  return emit(program, { functions: [] }, undefined, names, false);
}

function refuseUndrawable(drawn: Plain[], canDraw: (character: string) => boolean): void {
  const faults = drawn.flatMap(({ text = "", source }): [Place, string][] => {
    const missing = [...text].find((character) => !canDraw(character));
    if (missing === undefined) return [];
    const message = `This text is drawn, and the font has no ${JSON.stringify(missing)}. Reword it, or add the glyph to the font.`;
    return [[source!.place, message]];
  });
  if (faults.length) throw refusal(...faults);
}
