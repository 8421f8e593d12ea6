// Compiles the game for one board.
import { createRequire } from "node:module";
import { MODES } from "../../../src/engine/modes";
import { ownPath } from "../../disk/paths";
import { FEATURES, MODE_NAMES } from "../../formats/names";
import { featuresOf, hasCampaign, hasDuels, modesOf } from "../../targets/contents";
import type { Target } from "../../targets/target";
import { fontHas } from "../art/pack";
import { compile, type Compiled } from "../compile";
import { openSources, type Bindings } from "../source/link";

/** What a device has besides JavaScript. */
export const DEVICE_TYPES = [
  createRequire(import.meta.url).resolve("@types/espruino/index.d.ts"),
  ownPath("firmware/espruino.d.ts"),
];

/** The values that src/app/given.d.ts declares, and the entries of MODES that are left out. */
function bindingsOf(target: Target): Bindings {
  const modes = modesOf(target).map((name) => MODE_NAMES.indexOf(name));
  const leftOut = MODES.filter((_, index) => !modes.includes(index));
  const features = FEATURES.map((name) => [name, featuresOf(target).includes(name)] as const);
  const carried = {
    modes: leftOut.length ? modes : undefined,
    campaign: hasCampaign(target),
    duels: hasDuels(target),
    ...Object.fromEntries(features),
  };
  return {
    values: { carried, display: { ...target.display } },
    absent: { [ownPath("src/engine/modes/index.ts")]: leftOut.map(({ name }) => name) },
  };
}

const isPrintable = (character: string) => character >= " " && character <= "~";

/** Reads and checks a board's source. What it returns compiles that with any modes and features. */
export function openProgram(boardId: string): (target: Target) => Compiled {
  const link = openSources({
    entry: ownPath("src/main.ts"),
    declarations: [...DEVICE_TYPES, ownPath("src/app/given.d.ts")],
    providers: { board: ownPath("firmware/boards", `${boardId}.ts`) },
  });
  return (target) =>
    compile(link(bindingsOf(target)), {
      tokenise: target.tokenise,
      canDraw: target.display.colours === "text" ? isPrintable : fontHas(),
    });
}
