// What the bridge's stand-in for a radio costs an emulator. On a device, that work is native code.
import { Bridge } from "../support/bridge";
import type { EmulatedDevice } from "../support/emulator";
import { median, PERIOD_MS } from "./scale";

const PERIODS = 20;

const COMMON =
  "var packet=new Uint8Array(20),update={s:{c:{value:packet,notify:true}}},call=function(){}";
/** The host and the guest of a link that does nothing with what it hears. */
const CONNECT = [
  `NRF.setServices({s:{c:{maxLen:20,notify:true,onWrite:call}}},{uart:false,advertise:["s"]})`,
  `NRF.requestDevice({filters:[{services:["s"]}],active:true,timeout:2000})` +
    `.then(function(d){return d.gatt.connect()}).then(function(g){return g.getPrimaryService("s")})` +
    `.then(function(s){return s.getCharacteristic("c")})` +
    `.then(function(c){global.turns=c;c.on("characteristicvaluechanged",call);c.startNotifications()})`,
];
const SEND = ["NRF.updateServices(update)", "turns.writeValue(packet)"];

/**
 * For the host and the guest, the work of a period in which a packet goes each way,
 * over one in which a timer only calls an empty function twice.
 */
export function meterStandIn(sides: EmulatedDevice[]): number[] {
  for (const device of sides) device.idle();
  const bridge = new Bridge(sides);
  sides.forEach((device, side) => device.command(`${COMMON};${CONNECT[side]}`));
  bridge.run(2000);

  let packets = 0;
  bridge.air.tamper = (data) => (packets++, data);
  const usualPeriod = (work: string[]) => {
    sides.forEach((device, side) =>
      device.command(`clearInterval();setInterval(function(){${work[side]}},${PERIOD_MS})`),
    );
    bridge.run(PERIOD_MS * 1.5);
    const periods = Array.from({ length: PERIODS }, () => bridge.run(PERIOD_MS));
    return sides.map((_, side) => median(periods.map((period) => period[side])));
  };
  const bare = usualPeriod(sides.map(() => "call(packet);call(packet)"));
  const linked = usualPeriod(SEND);
  if (packets < 2 * PERIODS) throw new Error("The stand-in's link did not come up");
  return linked.map((work, side) => work - bare[side]);
}
