// A program that matches random regular expressions against random texts, in each way that there is.
import { seededRandom } from "../../../../sim/board/random";
import { Dice } from "./scope";

const ATOMS = String.raw`a a b c . [ab] [^a] [^-b] \d \w \W \S [a-c] \. [\d.] [a-] \s [-a]`.split(
  " ",
);
const CHARACTERS = [..."abc1.\nA-"];

export function generatePatterns(seed: number): string {
  const dice = new Dice(seededRandom(seed));
  const run = (make: () => string) => dice.some(1, 3, make).join("");
  const atom = () => dice.pick(ATOMS);
  const item = () => atom() + dice.pick(["", "", "*", "+"]);
  const group = () => (dice.chance(0.3) ? `(${run(item)})` : item());

  function uses(): string {
    const start = dice.pick(["", "", "^"]);
    // One atom with no repeat keeps it from matching nothing.
    const pattern = dice.chance(0.25)
      ? dice.some(2, 3, () => run(atom)).join("|")
      : start + run(group) + atom() + dice.pick(["", "+", "+$", "$", item()]);
    const text = JSON.stringify(dice.some(0, 6, () => dice.pick(CHARACTERS)).join(""));
    const once = `/${pattern}/${dice.pick(["", "i"])}`;
    const results = [`${once}.exec(${text})?.index ?? -1`, `${text}.match(${once})?.slice() ?? []`];
    if (!start) results.push(`${text}.replace(/${pattern}/g, "_")`, `${text}.match(/${pattern}/g)`);
    if (!start && !pattern.includes("(")) results.push(`${text}.split(${once})`);
    return `print([${results.join(", ")}]);`;
  }
  return dice.some(50, 50, uses).join("\n");
}
