import type { Item } from "../../view/menus/list";
import { tellCleared } from "../features/events";
import { wayBack } from "./page";
import { ask } from "./question";

export function clearRow(): Item {
  return { label: "Clear records", about: "It asks first", pick: askToClear };
}

function askToClear(): void {
  const back = wayBack();
  function clear(): void {
    tellCleared();
    back();
  }
  const about = "Levels stay open";
  ask(
    "Clear all?",
    { label: "Keep them", pick: back },
    { label: "Clear them", about, pick: clear },
    back,
  );
}
