// A notification covers a watch's screen, and no event tells of it. So the call that does it is watched.
import type { Listeners } from "../../src/app/board";
import { reclaimScreen } from "./art";
import { forgetFinger } from "./touch";

const cover = {
  showing: false,
  /** Touches and tilts are not meant for the game, until the cover goes or a button is pressed. */
  deaf: false,
};

export const isDeaf = (): boolean => cover.deaf;

/** Some covers stay for good, and the game must still be playable under one. */
export function hearAgain(): void {
  cover.deaf = false;
}

/** Returns what to put in the place of the firmware's `call`. */
export function watchCover(
  call: BangleCover,
  covered: () => void,
  uncovered: () => void,
): BangleCover {
  return (what, x, y, options) => {
    call(what, x, y, options);
    if (!!what === cover.showing) return;
    cover.showing = cover.deaf = !!what;
    reclaimScreen();
    if (what) covered();
    else uncovered();
  };
}

/** For a watch with a full touch screen. */
export function watchOverlay(listeners: Listeners): void {
  // Bangle.js 3's firmware has no overlays yet, but calls for one when it compacts Storage, and would throw.
  const show = Bangle.setLCDOverlay || (() => {});
  Bangle.setLCDOverlay = watchCover(show, listeners.sleep, () => {
    // An overlay may have taken the touch screen from under a finger.
    forgetFinger();
    listeners.repaint();
  });
}
