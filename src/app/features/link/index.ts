// A duel with another device. lobby.ts opens it.
import { game } from "../../../engine/game";
import { lockstep, queuePress } from "../../../link/lockstep";
import { seal, Status } from "../../../link/packet";
import { session } from "../../session";
import type { Feature } from "../feature";

/** Half of a linked game cannot be continued. So it is kept apart, and takes the place of no unfinished duel. */
export const LINKED = "link";

export function send(): void {
  board.radio!.send(seal(lockstep.mine, lockstep.status));
}

export function closeLink(): void {
  if (!session.link) return;
  session.link = undefined;
  if (lockstep.status < Status.Done) {
    lockstep.status = Status.Left;
    send();
  }
  if (!lockstep.pending) game.over = true;
  board.radio!.close();
}

export const link: Feature = {
  steer(way) {
    if (session.link) queuePress(way);
    return !!session.link;
  },
  left: closeLink,
  game: { name: LINKED, modeOn: () => carried.modes.indexOf("duel") },
};
