// An ST7789 of 240 x 240 on pins, which has the budgets of Bangle.js 1, the bus's time apart.
import { fromBinary } from "../../firmware/formats/bytes";
import { msPerWork } from "../../sim/emulator/gauges";
import { botGame } from "../support/bots";
import { addDiy } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { rehearse } from "../support/rehearsal";
import { DIYS } from "../support/wirings";
import { USUAL_TICK } from "./estimates";
import type { Report } from "./report";
import { median } from "./scale";
import { meterTicks } from "./ticks";
import { meterWalk, reportWaits, timeOn } from "./waits";

const LIKE = "banglejs1";
/** Its `write` is still a native call, but sends nothing. */
const IDLE_BUS = "global.SPI=function(){this.setup=this.write=Math.abs}";

export async function reportColour(): Promise<Report> {
  const { screen, budget } = DIYS.colour;
  const id = await addDiy("st7789", { diy: { screen, budget, buttons: DIYS.oled.buttons } });
  const device = await EmulatedDevice.open(id, { ".boot1": fromBinary(IDLE_BUS) });
  const scale = msPerWork(device);
  const { figures, profile } = reportWaits(meterWalk(device), LIKE, scale);
  const ticks = meterTicks(device, rehearse(id, botGame(id, "classic", 250))).flat();
  if (device.errors().length) throw new Error(device.errors().join("\n"));
  const tick = timeOn(LIKE)(USUAL_TICK, median(ticks.map(({ work }) => work)) * scale);
  return { title: "ST7789", figures: [...figures, tick], details: [], profile };
}
