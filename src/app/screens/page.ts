import { list, openList, paintList, type Menu } from "../../view/list";
import { panel } from "../../view/panel";
import { chosenLook, enterPhase, Phase, useLook } from "../session";

export function showPage(menu: Menu, selected = 0): void {
  enterPhase(Phase.Menu);
  panel.lines = [];
  useLook(chosenLook());
  openList(menu, selected);
}

/** After other code has drawn over it. The watch's theme may have changed too. */
export function repaintPage(): void {
  useLook(chosenLook());
  paintList(list.menu!);
}

/** A page of all the values of the selected row. It opens on the `current` one, and leads back to that row. */
export function showValues(
  labels: string[],
  current: number,
  choose: (index: number) => void,
): void {
  const parent = list.menu!;
  const row = list.selected;
  const { label, about } = list.item!;
  const back = () => showPage(parent, row);
  const item = (index: number) => ({
    label: labels[index],
    value: index === current ? "In use" : "",
    about: display.cards ? "" : about,
    pick() {
      choose(index);
      back();
    },
  });
  showPage({ title: label, count: labels.length, item, back }, current);
}
