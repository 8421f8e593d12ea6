import type { VirtualDevice } from "./virtual-device";

/** All the text that a board with an LCD draws during `action`: a line each, in lower case. */
export function wordsDuring({ board }: VirtualDevice, action: () => unknown): string {
  const lcd = board.lcd!;
  const draw = lcd.drawString.bind(lcd);
  const lines: string[] = [];
  lcd.drawString = (text, ...rest) => (lines.push(text), draw(text, ...rest));
  action();
  lcd.drawString = draw;
  return lines.join("\n").toLowerCase();
}
