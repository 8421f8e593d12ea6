// The buttons and the joystick.
import type { Role, Wiring } from "../../drivers/wiring";
import { pinName, refuse, type Diy } from "./schema";

const WAYS: Role[] = ["left", "right", "up", "down"];
const ROLES: Role[] = [...WAYS, "select"];

function rolesOf({ buttons = {}, joystick, setup, screen }: Diy): Role[] {
  const given = ROLES.filter((role) => buttons[role]);
  const hasWays = WAYS.some((role) => buttons[role]);
  if (joystick && hasWays)
    refuse("buttons", "a joystick takes the place of the four ways. Give only select, or nothing");
  if (joystick) return [...WAYS, ...given];
  if (!hasWays && (setup ?? screen.setup)) return ROLES;
  if (!buttons.left || !buttons.right || !buttons.up !== !buttons.down)
    refuse(
      "buttons",
      "give left and right, or left, right, up and down. Either set may add select. " +
        'Or else give a "joystick", or a "setup" that sends presses',
    );
  return given;
}

function buttonOf({ buttons = {} }: Diy, role: Role) {
  const button = buttons[role] ?? "";
  const { pin, closesTo } =
    typeof button === "string" ? { pin: button, closesTo: undefined } : button;
  const isOwn = pinName(pin).startsWith("BTN");
  if (isOwn && closesTo)
    refuse(`buttons.${role}`, `${pinName(pin)} is read as the board defines it`);
  const pull = closesTo === "power" ? "input_pulldown" : "input_pullup";
  return { pin: pinName(pin), pull: isOwn || !pin ? "" : pull } as const;
}

export function readControls(diy: Diy): Pick<Wiring, "roles" | "buttons" | "pulls" | "joystick"> {
  const roles = rolesOf(diy);
  const buttons = roles.map((role) => buttonOf(diy, role));
  const { joystick } = diy;
  return {
    roles,
    buttons: buttons.map(({ pin }) => pin),
    pulls: buttons.map(({ pull }) => pull),
    ...(joystick && {
      joystick: {
        x: pinName(joystick.x),
        y: pinName(joystick.y),
        xSign: joystick.flipX ? -1 : 1,
        ySign: joystick.flipY ? -1 : 1,
      },
    }),
  };
}
