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
import { markSmallHelpers } from "./passes/inline";
import { legalise } from "./passes/legalise";
import { page, type FileNames } from "./passes/page";
import { placeFunctions, withoutKept } from "./passes/place";
import { share } from "./passes/share";
import { splitTables } from "./passes/tables";
import { separateTurns } from "./passes/turns";
import { refusal } from "./refusal";
import type { Linked } from "./source/link";
import type { Func, Place, Variable } from "./tree";

export interface Options {
  names: FileNames;
  /** Make the paged code small: it is merged where that saves bytes, and tokenised, and so is not text. */
  tokenise?: boolean;
  /** Make it smaller still, at some cost in RAM. Unless stated, this goes with tokenising. */
  share?: boolean;
  /** Functions to keep resident although no tick needs them, and how many of those at most. Each costs RAM. */
  busiest?: string[];
  keep?: number;
  /** Keep busy built-ins in variables too. */
  builtIns?: boolean;
  /** The size of the largest helper that is written out at each call, if not the usual. */
  small?: number;
  /** Page nothing, so that the program needs no other file. */
  whole?: boolean;
  /** Whether the screen has a glyph for a character. */
  canDraw?: (character: string) => boolean;
}

export interface Compiled extends Emitted {
  paged: Func[];
  /** The top-level records that could not be flattened, each with the place that needs it whole. */
  wholeRecords: Map<Variable, Place>;
}

export function compile({ program, marks }: Linked, options: Options): Compiled {
  const survey = new Survey(program);
  refuseEarlyUse(program);
  const { fixedNames, drawn } = followValues(program, marks);
  if (options.canDraw) refuseUndrawable(drawn, options.canDraw);

  markSmallHelpers(program, options.small);
  optimise(survey, fixedNames, !!options.tokenise);
  const wholeRecords = new Map(
    survey
      .declaredIn(program)
      .filter((holder) => valueOf(holder)?.kind === "record")
      .map((holder) => [holder, wholeUseOf(holder, survey)!]),
  );
  separateTurns(program);
  legalise(program);
  new Survey(program);
  const rare = options.whole ? [] : splitTables(program, placeFunctions(program));
  const pages = page(
    program,
    withoutKept(rare, options.busiest ?? [], options.keep),
    options.names,
  );
  const aims = { size: !!(options.share ?? options.tokenise), speed: !!options.builtIns };
  if (aims.size || aims.speed) share(program, pages.functions, fixedNames, aims);
  arrange(program, pages.functions);
  for (const root of [program, ...pages.functions]) while (compact(root));
  const emitted = emit(program, pages, fixedNames, options.names, !!options.tokenise);
  return { ...emitted, paged: pages.functions, wholeRecords };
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
