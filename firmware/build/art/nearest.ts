// The inks, on a screen that has only the colours of its owner's palette.
import { Ink } from "../../../src/view/surface";

/** Each ink that must not look like another, which comes before it. */
const GROUNDS: Partial<Record<Ink, Ink>> = {
  ...Object.fromEntries(
    [Ink.Text, Ink.Body, Ink.Head, Ink.Food, Ink.Wall, Ink.Rival, Ink.Enemy, Ink.Portal].map(
      (ink) => [ink, Ink.Floor],
    ),
  ),
  [Ink.Bonus]: Ink.Floor,
  [Ink.Bar]: Ink.Floor,
  [Ink.BarText]: Ink.Bar,
  [Ink.Accent]: Ink.Floor,
  [Ink.AccentText]: Ink.Accent,
};

const channelsOf = (colour: number) => [(colour >> 11) * 2, (colour >> 5) & 63, (colour & 31) * 2];

function distance(one: number, other: number): number {
  const [some, others] = [channelsOf(one), channelsOf(other)];
  return Math.hypot(...some.map((value, channel) => value - others[channel]));
}

/** For the 16-bit colour of each Ink: the place in `palette` to draw it with. */
export function nearestIn(palette: number[], inks: number[]): number[] {
  const chosen: number[] = [];
  for (const [ink, colour] of inks.entries()) {
    const ground = ink >= (Ink.Hue as number) ? Ink.Floor : GROUNDS[ink as Ink];
    const taken = ground === undefined ? undefined : palette[chosen[ground]];
    const distances = palette.map((each) => (each === taken ? Infinity : distance(each, colour)));
    chosen.push(distances.indexOf(Math.min(...distances)));
  }
  return chosen;
}
