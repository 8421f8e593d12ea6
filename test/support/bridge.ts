// The emulator has no radio. This gives two of them an `NRF` whose calls reach virtual radios.
import { Air } from "../../sim/board/air";
import { Clock } from "../../sim/board/clock";
import { promiseClass, type Pending } from "../../sim/board/promise";
import { Radio } from "../../sim/board/radio";
import { seededRandom } from "../../sim/board/random";
import type { EmulatedDevice } from "./emulator";

const STEP_MS = 20;

/** Each call is printed as [ticket, name, arguments], and a promise is settled by its ticket. */
const SHIM = `
var R={n:0,waiting:{},gatt:{connected:false},turns:{}};
R.tell=function(m,a){USB.print("@@"+JSON.stringify([++R.n,m,a])+"@@")};
R.call=function(m,a,v){return new Promise(function(y,n){R.tell(m,a);R.waiting[R.n]=function(ok){ok?y(v):n("failed")}})};
R.settle=function(n,ok){R.waiting[n](ok);delete R.waiting[n]};
NRF.setServices=function(s,o){R.s=s;R.tell("setServices",[s,o])};
NRF.updateServices=function(s){R.tell("updateServices",[s])};
NRF.disconnect=function(){R.tell("disconnect",[])};
NRF.setConnectionInterval=function(){};
NRF.getSecurityStatus=function(){return{connected:false}};
NRF.requestDevice=function(o){return R.call("requestDevice",[o],{id:"peer",gatt:R.gatt})};
R.gatt.connect=function(){return R.call("connect",[],R.gatt)};
R.gatt.disconnect=function(){return R.call("hangUp",[])};
R.gatt.getPrimaryService=function(u){return R.call("getPrimaryService",[u],R.gatt)};
R.gatt.getCharacteristic=function(u){return R.call("getCharacteristic",[u],R.turns)};
R.turns.on=function(e,f){R.notify=f};
R.turns.startNotifications=function(){return R.call("startNotifications",[])};
R.turns.writeValue=function(d){return R.call("writeValue",[d])}`;

type Methods = Record<string, (...args: unknown[]) => Pending | undefined>;

class Adapter {
  private read: number;
  /** The objects that the radio has handed out, by the names of their methods. */
  private methods: Methods = {};
  private gatt = { connected: false };
  private connected = false;

  constructor(
    private device: EmulatedDevice,
    private radio: Radio,
  ) {
    device.collect();
    this.read = device.printed.length;
    for (const line of SHIM.trim().split("\n")) device.command(line);
  }

  pump(): void {
    this.device.collect();
    const end = this.device.printed.length;
    const text = this.device.printed.slice(this.read, end);
    this.read = end;
    for (const [, call] of text.matchAll(/@@(.*?)@@/g))
      this.forward(...(JSON.parse(call) as [number, string, unknown[]]));
    this.sync();
  }

  private sync(): void {
    if (this.connected !== this.gatt.connected)
      this.device.command(`R.gatt.connected=${(this.connected = this.gatt.connected)}`);
  }

  private forward(ticket: number, name: string, args: unknown[]): void {
    if (name === "setServices") {
      for (const [service, characteristics] of Object.entries(
        (args[0] ?? {}) as Record<string, Record<string, object>>,
      ))
        for (const [uuid, characteristic] of Object.entries(characteristics))
          Object.assign(characteristic, {
            onWrite: ({ data }: { data: ArrayBuffer }) =>
              this.device.command(
                `R.s["${service}"]["${uuid}"].onWrite({data:new Uint8Array([${new Uint8Array(data).join()}]).buffer})`,
              ),
          });
    }
    const result =
      name in this.radio
        ? (this.radio as unknown as Methods)[name](...args)
        : this.methods[name](...args);
    const settle = (ok: boolean) => (this.sync(), this.device.command(`R.settle(${ticket},${ok})`));
    result?.then(
      (value: unknown) => (this.adopt(name, value as Methods), settle(true)),
      () => settle(false),
    );
  }

  private adopt(call: string, value: Methods): void {
    if (call === "requestDevice") {
      const gatt = value.gatt as unknown as Methods & { connected: boolean };
      this.gatt = gatt;
      this.methods = {
        connect: gatt.connect,
        hangUp: gatt.disconnect,
        getPrimaryService: gatt.getPrimaryService,
      };
    } else if (call === "getPrimaryService" || call === "getCharacteristic")
      Object.assign(this.methods, value);
    if (call === "getCharacteristic")
      value.on("characteristicvaluechanged", ({ target }: { target: { value: DataView } }) =>
        this.device.command(
          `R.notify({target:{value:new DataView(new Uint8Array([${new Uint8Array(target.value.buffer).join()}]).buffer)}})`,
        ),
      );
  }
}

export class Bridge {
  readonly clock = new Clock();
  readonly air = new Air(this.clock, seededRandom(1));
  private adapters: Adapter[];

  /** Launch the game with `launchInPlace` afterwards: a reset would take the radio away. */
  constructor(private devices: EmulatedDevice[]) {
    const later = (delay: number, action: () => void) => void this.clock.after(delay, action);
    this.adapters = devices.map((device, side) => {
      const radio = new Radio(
        this.air.ends[side],
        promiseClass((action) => later(0, action)),
        later,
      );
      this.air.ends[side].hear = (frame) => radio.hear(frame);
      return new Adapter(device, radio);
    });
  }

  /** Returns the work that each device's interpreter did. */
  run(milliseconds: number): number[] {
    const before = this.devices.map((device) => device.core.meter.work);
    for (let left = milliseconds; left > 0; left -= STEP_MS) {
      for (const device of this.devices) device.run(STEP_MS);
      for (const adapter of this.adapters) adapter.pump();
      this.clock.run(STEP_MS);
    }
    return this.devices.map((device, side) => device.core.meter.work - before[side]);
  }
}
