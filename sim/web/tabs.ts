import { byId } from "./dom";

const tabs = () => [...document.querySelectorAll<HTMLElement>("[role=tab]")];

export function showTab(name: string): void {
  for (const tab of tabs()) {
    const panel = tab.getAttribute("aria-controls")!;
    tab.ariaSelected = String(panel === name);
    tab.tabIndex = panel === name ? 0 : -1;
    byId(panel).hidden = panel !== name;
  }
}

export function setUpTabs(): void {
  tabs().forEach((tab, index, all) => {
    tab.addEventListener("click", () => showTab(tab.getAttribute("aria-controls")!));
    tab.addEventListener("keydown", ({ key }) => {
      const step = +(key === "ArrowRight") - +(key === "ArrowLeft");
      const next = all.at((index + step) % all.length)!;
      next.focus();
      if (step) next.click();
    });
  });
  showTab("inspect");
}
