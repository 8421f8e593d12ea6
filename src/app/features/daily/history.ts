// The last weeks of daily games, as a calendar of medals.
import { letter } from "../../../view/label";
import { LIST_TOP, paintHeader } from "../../../view/menus/frame";
import type { Item } from "../../../view/menus/list";
import { paintFoot } from "../../../view/sheet";
import { Align, Font, Ink } from "../../../view/surface";
import { Key } from "../../keys";
import { Phase, show } from "../../screen";
import { wayBack } from "../../screens/page";
import { bestOn, today } from ".";
import { medalsFor } from "./medals";
import { isPlayedOn, longestStreak } from "./streaks";

const WEEKS = 5;
const DAYS = 7;
/** The first day of 1970 was a Thursday, and a week starts on Monday. */
const FIRST_WEEKDAY = 3;
const { margin, line, border } = display;
const ACROSS = ((display.width - 2 * margin) / DAYS) | 0;
const LEFT = (display.width - DAYS * ACROSS) >> 1;
const TOP = LIST_TOP + line;
const DOWN = ((display.height - margin - line - TOP) / WEEKS) | 0;
/** By medals: the hues that come nearest to bronze, silver and gold. Each also has its letter. */
const INKS = [Ink.Grid, Ink.Hue, Ink.Hue + 4, Ink.Hue + (display.colours === "3-bit" ? 1 : 2)];
const LETTERS = "-BSG";

function paintDay(day: number, x: number, y: number): void {
  const best = bestOn(day);
  const medals = best && medalsFor(day, best);
  const [width, height] = [ACROSS - 3 * border, DOWN - 2 * border];
  if (medals) board.screen.fill(INKS[medals], x, y, width, height);
  board.screen.frame(
    day === today() ? Ink.Text : INKS[medals],
    x + 1,
    y + 1,
    width - 2,
    height - 2,
  );
  const paper = medals ? Ink.Accent : Ink.Floor;
  if (medals || isPlayedOn(day))
    letter(paper, x, y + ((height - line) >> 1), width, LETTERS[medals], Align.Centre, Font.Small);
}

function paint(): void {
  const last = today();
  const first = last - ((last + FIRST_WEEKDAY) % DAYS) - (WEEKS - 1) * DAYS;
  board.screen.fill(Ink.Floor, 0, 0, display.width, display.height);
  paintHeader("Daily medals", display.width);
  for (let nth = 0; nth < DAYS; nth++)
    letter(
      Ink.Floor,
      LEFT + nth * ACROSS,
      LIST_TOP,
      ACROSS,
      "MTWTFSS"[nth],
      Align.Centre,
      Font.Small,
    );
  for (let nth = 0; first + nth <= last; nth++)
    paintDay(
      first + nth,
      LEFT + border + (nth % DAYS) * ACROSS,
      TOP + border + ((nth / DAYS) | 0) * DOWN,
    );
  paintFoot("Best streak: " + longestStreak());
}

function openHistory(): void {
  const back = wayBack();
  const press = (input: number) => (board.menuKeys[input] || Key.None) !== Key.None && back();
  show({ phase: Phase.Menu, paint, press });
}

export function historyRow(): Item {
  return { label: "Daily medals", about: "The last five weeks", pick: openHistory };
}
