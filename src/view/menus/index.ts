import { cards } from "./cards";
import { lines } from "./lines";
import type { MenuView } from "./list";

export const menuView: MenuView = display.cards ? cards : lines;
