// The board that flash.config.json describes.
import { Levels } from "../../src/engine/mode";
import { MODES } from "../../src/engine/modes";
import { tileSize } from "../../src/view/fit";
import { readWiring, type Diy } from "../formats/diy";
import { readScreen } from "../formats/diy/screen";
import type { Level } from "../formats/level/format";
import { levelsKindOf, MODE_NAMES, PUZZLES } from "../formats/names";
import type { Role } from "../drivers/wiring";
import { USUAL_BLOCKS } from "./budgets";
import { carriedLevels, SPARE } from "./contents";
import { fits } from "./level-fit";
import { measureDisplay } from "./measure";
import type { Button, Target } from "./target";

export const DIY = "diy";
const USUAL_KB = 30;

/** The smallest tile in which a mode's things can be told apart. */
const LEAST_TILES: Record<string, number | undefined> = {
  retro: 2,
  duel: 2,
  hunt: 4,
};

/** By the number of buttons: what left, right, up, down and select do in a menu. See boards/diy.ts. */
function buttonFor(role: Role, count: number): Button {
  const menus: Record<Role, Button["menu"]> = {
    left: count === 2 ? "down" : count === 3 ? "up" : "back",
    right: count === 3 ? "down" : "select",
    up: "up",
    down: "down",
    select: "select",
  };
  const places: Record<Role, Pick<Button, "side" | "at">> = {
    left: { side: "left", at: 0.82 },
    right: { side: "right", at: 0.82 },
    up: { side: "left", at: 0.18 },
    down: { side: "left", at: 0.5 },
    select: { side: "right", at: 0.18 },
  };
  return { ...places[role], menu: menus[role], role };
}

/** `campaigns` go by the names of their modes. `setup` is the owner's code, if there is any. */
export function diyTarget(diy: Diy, campaigns: Record<string, Level[]>, setup?: string): Target {
  const wiring = readWiring(diy);
  const budget = (diy.budget ?? USUAL_KB) * 1024;
  const modes = MODES.map((make) => make());
  const { [PUZZLES]: allPuzzles, ...others } = campaigns;
  const puzzles = carriedLevels(PUZZLES, allPuzzles, { budget });
  const sizeOf = ({ rows }: Level) => [rows[0].length, rows.length];
  const arenas = [
    ...modes.flatMap(({ width, height }) => (width ? [[width, height]] : [])),
    ...Object.values(others).flat().map(sizeOf),
    // One size of tile has to do for all puzzles.
    [0, 1].map((side) => Math.max(...puzzles.map((level) => sizeOf(level)[side]))),
  ] as [number, number][];
  const target: Target = {
    id: DIY,
    name: "DIY board",
    models: [],
    display: measureDisplay(wiring, budget, arenas),
    start: "boot",
    budget,
    ram: USUAL_BLOCKS,
    turns: 1024,
    modes: "all",
    features: ["looks", "grid", "sound", "records", "stars"],
    spare: SPARE,
    buttons: wiring.roles.map((role) => buttonFor(role, wiring.roles.length)),
    wiring,
    setup,
    glass: readScreen(diy.screen).glass,
  };
  const tooLarge = MODE_NAMES.filter((name, index) => {
    const { width, height } = modes[index];
    if (campaigns[name])
      return !carriedLevels(name, campaigns[name], target).every((level) => fits(level, target));
    return width && !(tileSize(target.display, width, height!)! >= (LEAST_TILES[name] ?? 1));
  });
  const lacksCampaign = tooLarge.some((name) => levelsKindOf(name) === Levels.CampaignAndOwn);
  return { ...target, tooLarge, lacksCampaign };
}
