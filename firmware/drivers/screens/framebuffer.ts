// A screen that Adder drives itself. It draws in RAM, and sends only the part that has changed.
import { openBus, sendCommands, sendData } from "./bus";
import { pcd8544 } from "./pcd8544";
import { ssd1306 } from "./ssd1306";

/** In pixels. Tiles that lie closer than this are sent together. */
const NEAR = 16;
/** A send costs the time of some 300 bytes, so a frame of many changes is not split any further. */
const MOST_SPLITS = 2;

const frame = { splits: 0 };

export function openFramebuffer(): Graphics {
  openBus();
  sendCommands(wiring.driver === "ssd1306" ? ssd1306.start() : pcd8544.start());
  return Graphics.createArrayBuffer(wiring.width, wiring.height, 1, {
    vertical_byte: true,
    msb: false,
  });
}

/** The box around all that has been drawn since it was last cleared. */
const changedBox = (clears: boolean) =>
  g.getModified(clears) as { x1: number; y1: number; x2: number; y2: number } | undefined;

function sendChanges(): void {
  const box = changedBox(true);
  if (!box) return;
  const { x1, x2 } = box;
  for (let bank = box.y1 >> 3; bank <= box.y2 >> 3; bank++) {
    sendCommands(
      wiring.driver === "ssd1306" ? ssd1306.aim(bank, x1, x2) : pcd8544.aim(bank, x1, x2),
    );
    sendData(new Uint8Array(g.buffer, bank * wiring.width + x1, x2 - x1 + 1));
  }
}

export function sendFrame(): void {
  frame.splits = 0;
  sendChanges();
}

/** Graphics keeps one box of changes, which would hold all that lies between a head and its tail. */
export function splitBefore(x: number, y: number): void {
  const box = frame.splits < MOST_SPLITS && changedBox(false);
  // A box that is large is a screen being painted, and must not be seen half done.
  if (!box || box.x2 - box.x1 > NEAR || Math.abs(x - box.x1) + y - box.y1 < NEAR) return;
  frame.splits++;
  sendChanges();
}
