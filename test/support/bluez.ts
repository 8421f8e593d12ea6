// BlueZ as its D-Bus interface shows it, on a bus of the test's own.
import dbus from "dbus-next";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { UART } from "../../firmware/flasher/bluetooth";
import { scratch, type Peer } from "./loopback";

export const HAS_DBUS = !spawnSync("dbus-daemon", ["--version"]).error;
if (!HAS_DBUS && process.env.CI)
  throw new Error("CI must have dbus-daemon, to stand in for BlueZ.");

const { Interface } = dbus.interface;
const ADAPTER = "/org/bluez/hci0";
const MTU = 128;

type Properties = Record<string, [signature: string, value: unknown]>;
type Methods = Record<string, [signature: string, action: (...args: never[]) => unknown]>;

/** A D-Bus interface, with a way to change a property and say so. */
function exported(
  bus: dbus.MessageBus,
  path: string,
  name: string,
  all: Properties,
  methods: Methods = {},
) {
  class Made extends Interface {}
  const each = <T>(parts: Record<string, [string, unknown]>, make: (signature: string) => T) =>
    Object.fromEntries(Object.entries(parts).map(([key, [signature]]) => [key, make(signature)]));
  for (const [key, [, action]] of Object.entries(methods)) Reflect.set(Made.prototype, key, action);
  Made.configureMembers({
    properties: each(all, (signature) => ({ signature })),
    methods: each(methods, (inSignature) => ({ inSignature })),
  });
  const made = new Made(`org.bluez.${name}`);
  for (const [key, [, value]] of Object.entries(all)) Reflect.set(made, key, value);
  bus.export(path, made);
  return (key: string, value: unknown) => {
    Reflect.set(made, key, value);
    Interface.emitPropertiesChanged(made, { [key]: value }, []);
  };
}

async function startBus(): Promise<dbus.MessageBus> {
  const folder = scratch();
  const rules = '<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>';
  const socket = `unix:path=${join(folder, "bus").replaceAll(" ", "%20")}`;
  writeFileSync(
    join(folder, "bus.conf"),
    `<busconfig><listen>${socket}</listen><policy context="default">${rules}</policy></busconfig>`,
  );
  const daemon = spawn("dbus-daemon", ["--config-file=bus.conf", "--print-address"], {
    cwd: folder,
  });
  await once(daemon.stdout, "data");
  vi.stubEnv("DBUS_SYSTEM_BUS_ADDRESS", `unix:path=${join(folder, "bus")}`);
  const bus = dbus.systemBus();
  onTestFinished(() => (vi.unstubAllEnvs(), bus.disconnect(), void daemon.kill()));
  await bus.requestName("org.bluez", 0);
  return bus;
}

/** The last of `names` is the peer. Each is found only by a scan, which another program may have begun. */
export async function standInForBluez(peer: Peer, names: string[], isScanning = false) {
  const bus = await startBus();
  const state = { isConnected: false, stoppedScans: 0 };

  function addDevice(name: string, nth: number): void {
    const path = `${ADAPTER}/dev_AA_BB_CC_DD_EE_0${nth}`;
    const connect = (isConnected: boolean) => () => {
      state.isConnected = isConnected;
      for (const key of ["Connected", "ServicesResolved"]) set(key, isConnected);
    };
    const set = exported(
      bus,
      path,
      "Device1",
      {
        Alias: ["s", name],
        UUIDs: ["as", []],
        Connected: ["b", false],
        ServicesResolved: ["b", false],
      },
      { Connect: ["", connect(true)], Disconnect: ["", connect(false)] },
    );
    if (nth === names.length - 1) addConsole(`${path}/service0`);
  }

  function addConsole(path: string): void {
    function write(bytes: Buffer, { type }: { type: dbus.Variant<string> }): void {
      if (type.value !== "request" || bytes.length > MTU)
        throw new dbus.DBusError("org.bluez.Error.Failed", "");
      peer.send(bytes.toString("latin1"));
      const answer = Buffer.from(peer.poll(), "latin1");
      for (let at = 0; at < answer.length; at += MTU)
        notify("Value", answer.subarray(at, at + MTU));
    }
    const kind = "GattCharacteristic1";
    exported(bus, path, "GattService1", { UUID: ["s", UART.service] });
    exported(
      bus,
      `${path}/char0`,
      kind,
      { UUID: ["s", UART.write] },
      { WriteValue: ["aya{sv}", write] },
    );
    const value: Properties = { UUID: ["s", UART.notify], Value: ["ay", Buffer.alloc(0)] };
    const notify = exported(bus, `${path}/char1`, kind, value, { StartNotify: ["", () => {}] });
  }

  function scan(): void {
    setAdapter("Discovering", true);
    setTimeout(() => names.forEach(addDevice), 100);
  }
  const setAdapter = exported(
    bus,
    ADAPTER,
    "Adapter1",
    { Powered: ["b", true], Discovering: ["b", false] },
    {
      SetDiscoveryFilter: ["a{sv}", () => {}],
      StartDiscovery: ["", scan],
      StopDiscovery: ["", () => void state.stoppedScans++],
    },
  );
  exported(bus, "/org/bluez", "AgentManager1", {});
  if (isScanning) scan();
  return state;
}
