// A one-bit screen that Adder drives itself. It draws in RAM, and sends only the part that has changed.
import { openBus, sendCommands, sendData } from "./bus";
import { GLASS_HEIGHT, GLASS_WIDTH, glassX, glassY } from "./glass";
import { pcd8544 } from "./pcd8544";
import { sh1106 } from "./sh1106";
import { ssd1306 } from "./ssd1306";

/** In pixels. Tiles that lie closer than this are sent together. */
const NEAR = 16;
/** A send costs the time of some 300 bytes, so a frame of many changes is not split any further. */
const MOST_SPLITS = 2;

const controller =
  wiring.driver === "ssd1306" ? ssd1306 : wiring.driver === "sh1106" ? sh1106 : pcd8544;
const frame = { splits: 0 };

export function openFramebuffer(): Graphics {
  openBus();
  sendCommands(controller.start());
  const graphics = Graphics.createArrayBuffer(GLASS_WIDTH, GLASS_HEIGHT, 1, {
    vertical_byte: true,
    msb: false,
  });
  return wiring.quarters ? graphics.setRotation(wiring.quarters) : graphics;
}

/** The box around all that has been drawn since it was last cleared, as the glass sees it. */
const changedBox = (clears: boolean) =>
  g.getModified(clears) as { x1: number; y1: number; x2: number; y2: number } | undefined;

function sendChanges(): void {
  const box = changedBox(true);
  if (!box) return;
  const { x1, x2 } = box;
  for (let bank = box.y1 >> 3; bank <= box.y2 >> 3; bank++) {
    sendCommands(controller.aim(bank, x1, x2));
    sendData(new Uint8Array(g.buffer, bank * GLASS_WIDTH + x1, x2 - x1 + 1));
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
  if (!box || box.x2 - box.x1 > NEAR || box.y2 - box.y1 > NEAR) return;
  if (Math.abs(glassX(x, y) - box.x1) + Math.abs(glassY(x, y) - box.y1) < NEAR) return;
  frame.splits++;
  sendChanges();
}
