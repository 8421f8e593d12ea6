import { Font } from "./surface";

/** Where to try ending a line that is too long at `end`: after a colon or a comma, or else a word sooner. */
function sooner(text: string, end: number): number {
  const mark = text.indexOf(":") + 1 || text.indexOf(",") + 1;
  return mark < end && text[mark] === " " ? mark : text.lastIndexOf(" ", end - 1);
}

/** Breaks each line that is wider than `width` at its spaces. Empty ones are left out. */
export function wrapped(lines: (string | undefined)[], width: number): string[] {
  const made: string[] = [];
  for (let rest of lines)
    while (rest) {
      let end = rest.length;
      let space;
      while (
        board.screen.measure(rest.substr(0, end), Font.Small) > width &&
        (space = sooner(rest, end)) > 0
      )
        end = space;
      made.push(rest.substr(0, end));
      rest = rest.substr(end + 1);
    }
  return made;
}
