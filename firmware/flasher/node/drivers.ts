// The serial and Bluetooth drivers of the `espruino` package, which run in driver-host.js.
import { fork } from "node:child_process";
import { ownPath } from "../../disk/paths";
import { toBinary } from "../../formats/bytes";
import { UserError } from "../../formats/errors";
import { afterPatience } from "../patience";
import { pacedWire, type Wire } from "../wire";
import type { FoundPort, FromHost, ToHost } from "./messages";

/** For one request. Opening a Bluetooth link is the slowest. */
const REQUEST_MS = 40_000;

export interface Drivers {
  list(): Promise<{ ports: FoundPort[]; scanning: boolean }>;
  /** Closing the wire stops the drivers too. */
  open(path: string): Promise<Wire>;
  /** Resolves once any link has ended. */
  stop(): Promise<void>;
}

export type DriverOptions = Omit<Extract<ToHost, { kind: "start" }>, "kind">;

/** A request that fails throws a UserError whose message is the bare cause. */
export async function startDrivers(options: DriverOptions): Promise<Drivers> {
  // In a group of its own, it outlives a Ctrl-C for long enough to restart the device and let go.
  const child = fork(ownPath("firmware/flasher/node/driver-host.js"), {
    detached: true,
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  const ended = new Promise<void>((done) =>
    child.on("exit", () => done()).on("error", () => done()),
  );
  let onAnswer: ((answer: FromHost) => void) | undefined;
  let onData: ((bytes: Uint8Array) => void) | undefined;
  child.on("message", (message: FromHost) =>
    message.kind === "data" ? onData?.(message.bytes) : onAnswer?.(message),
  );
  const fail = (cause: string) => onAnswer?.({ kind: "failed", cause });
  void ended.then(() => fail("its driver stopped"));

  /** Without `patience`, it waits for as long as the child lives. */
  function request(message: ToHost, patience = Infinity): Promise<FromHost> {
    return new Promise((resolve, reject) => {
      const cancel = afterPatience(patience, () => fail("it timed out"));
      onAnswer = (answer) => {
        cancel();
        onAnswer = undefined;
        if (answer.kind === "failed") reject(new UserError(answer.cause));
        else resolve(answer);
      };
      child.send(message, (error) => error && fail("its driver stopped"));
    });
  }

  function stop(): Promise<void> {
    if (child.connected) child.disconnect();
    return ended;
  }

  await request({ kind: "start", ...options }).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return {
    list: () => request({ kind: "list" }, REQUEST_MS) as ReturnType<Drivers["list"]>,
    async open(path) {
      const send = async (packet: Uint8Array) =>
        void (await request({ kind: "write", text: toBinary(packet) }));
      const { wire, receive } = pacedWire(send, stop);
      onData = receive;
      await request({ kind: "open", path }, REQUEST_MS);
      void ended.then(() => wire.onClose?.());
      return wire;
    },
    stop,
  };
}
