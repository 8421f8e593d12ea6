// The menu that is open, whichever way it is drawn.

/** The pictures of the rows that are no mode, in the order of art/icons.txt. */
export const enum Icon {
  Daily,
  Games,
  Records,
  Settings,
  Exit,
}

export interface Item {
  label: string;
  value?: string;
  about?: string;
  /** Its value fits beside its label even on a card. Otherwise a card has it in place of `about`. */
  isBrief?: boolean;
  /** The picture that it shows. */
  scene?: number;
  /** A row that only tells something has none. */
  pick?: () => void;
}

export interface Menu {
  /** The main menu has none. It shows the logo. */
  title: string;
  hasScenes?: boolean;
  /** How many items there are. If there is a way `back`, that is one more row. */
  count: number;
  /** Items are made when needed: a list of them would sit in RAM. */
  item: (index: number) => Item;
  back?: () => void;
}

/** One way to draw a menu. */
export interface MenuView {
  /** Takes on a menu that has just been opened. */
  open?: () => void;
  /** Paints it on bare floor, under its header, with the selected row in view. */
  paint: () => void;
  select: (index: number) => void;
  /** Shows the selected item's new value. */
  refresh: () => void;
  /** Frees what it has kept of the menu. */
  close?: () => void;
  /** The rows follow a finger that has moved this far down the screen. */
  follow?: (distance: number) => void;
  /** The row at a height on the screen, which is below 0 for the header. */
  rowAt?: (y: number) => number;
}

export const list = {
  menu: undefined as Menu | undefined,
  rows: 0,
  selected: 0,
  /** The selected item, kept so that picking it need not make it again. */
  item: undefined as Item | undefined,
};

export const within = (value: number, most: number): number => Math.max(Math.min(value, most), 0);

export function itemAt(index: number): Item {
  const { count, item, back } = list.menu!;
  return index < count ? item(index) : { label: "Back", pick: back! };
}
