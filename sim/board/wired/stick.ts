// An analogue joystick that keys or buttons push.
import type { Role, Wiring } from "../../../firmware/drivers/wiring";

type Lean = [across: number, down: number];

/** No stick rests at exactly a half. */
export const CENTRE = 0.46;
const PUSHES: Partial<Record<Role, Lean>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

export const leanOf = (role: Role, isDown: boolean): Lean => (isDown && PUSHES[role]) || [0, 0];

/** What its two pins read. */
export const readingsOf = ({ xSign, ySign }: NonNullable<Wiring["joystick"]>, lean: Lean): Lean =>
  [lean[0] * xSign, lean[1] * ySign].map((part) =>
    Math.max(0, Math.min(CENTRE + 0.55 * part, 1)),
  ) as Lean;

export class Stick {
  private lean: Lean = [0, 0];
  /** A key goes down and up in no time, where a hand takes some. So each lean lasts until it has been read. */
  private coming: Lean[] = [];

  constructor(private axes: NonNullable<Wiring["joystick"]>) {}

  /** Each from -1 to 1. */
  move(lean: Lean): void {
    this.coming.push(lean);
  }

  read(pin: string): number {
    const { axes } = this;
    if (pin === axes.x) this.lean = this.coming.shift() ?? this.lean;
    else if (pin !== axes.y) throw new Error(`Pin ${pin} is not capable of analog input`);
    return readingsOf(axes, this.lean)[+(pin === axes.y)];
  }
}
