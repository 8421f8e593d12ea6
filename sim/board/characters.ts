import type { Display } from "../../src/view/surface";
import { Activity } from "./lcd";

/** An escape sequence with up to two numbers, or a printable character. */
// eslint-disable-next-line no-control-regex
const TOKENS = /\x1b\[\??(\d*);?(\d*)([a-zA-Z])|[ -~]/g;

/** What a terminal shows of the console board, which only clears, moves the cursor and writes. */
export class Characters {
  readonly activity: Activity;
  private cells: string[];
  private cursor = 0;

  constructor(private display: Display) {
    this.cells = new Array<string>(display.width * display.height).fill(" ");
    this.activity = new Activity(this.cells.length);
  }

  write(text: string): void {
    this.activity.noteCall();
    for (const [whole, first, second, command] of text.matchAll(TOKENS)) {
      if (command === "J") this.cells.fill(" ");
      else if (command === "H")
        this.cursor = ((+first || 1) - 1) * this.display.width + (+second || 1) - 1;
      else if (!command && this.cursor < this.cells.length) {
        this.activity.pixels++;
        this.activity.writes[this.cursor]++;
        this.cells[this.cursor++] = whole;
      }
    }
  }

  /** What makes a terminal show all of this again, with its cursor where the board believes it to be. */
  repaint(): string {
    const { width } = this.display;
    const moveTo = (at: number) => `\x1b[${Math.floor(at / width) + 1};${(at % width) + 1}H`;
    const rows = this.lines().map((line, y) => moveTo(y * width) + line);
    return `\x1b[2J${rows.join("")}${moveTo(this.cursor)}`;
  }

  lines(): string[] {
    const { width, height } = this.display;
    return Array.from({ length: height }, (_, y) =>
      this.cells.slice(y * width, (y + 1) * width).join(""),
    );
  }
}
