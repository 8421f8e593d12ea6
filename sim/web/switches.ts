// The page's own settings.
import { z } from "zod";
import { Stored } from "./store";

const SWITCHES = z.object({
  sound: z.boolean().default(true),
  /** The watch's own theme, once the switch has been used. */
  dark: z.boolean().optional(),
  overlay: z.boolean().default(false),
  /** Whether the real interpreter plays at the device's estimated pace. */
  paced: z.boolean().default(false),
});

type Switches = z.infer<typeof SWITCHES>;

export const switches = new Stored("switches", SWITCHES, SWITCHES.parse({}));

export function setSwitch(name: keyof Switches, on: boolean): void {
  switches.update((all) => ({ ...all, [name]: on }));
}
