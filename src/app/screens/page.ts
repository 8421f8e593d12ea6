import { list, paintPage, type Item } from "../../view/list";
import { openMenu } from "../../view/menu";
import { chosenLook, enterPhase, Phase, session, useLook } from "../session";

/** Shows a menu under the logo. If there is a way `back`, it is the last item. */
export function showPage(count: number, item: (index: number) => Item, back?: () => void): void {
  const fresh = session.phase !== Phase.Menu;
  enterPhase(Phase.Menu);
  useLook(chosenLook());
  openMenu(
    {
      count: count + +!!back,
      item: (index) => (index < count ? item(index) : { label: "Back", about: "", pick: back! }),
      back,
    },
    fresh,
  );
  paintPage();
}

/** Paints the page again, in the look and the theme that are now chosen. */
export function repaintPage(): void {
  const { selected } = list;
  useLook(chosenLook());
  openMenu(list.menu!, true);
  list.selected = selected;
  paintPage();
}
