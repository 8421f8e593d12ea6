// A Radio over Bluetooth LE. It has a service of its own, and what arrives is only ever bytes.
import type { Radio } from "../../src/app/board";

const SERVICE = "adde0001-7c1b-4f6e-9a52-3e8d41c0b9f7";
const TURNS = "adde0002-7c1b-4f6e-9a52-3e8d41c0b9f7";
const PACKET_BYTES = 20;
/** Left to itself, a link relaxes to 200 ms between packets. */
const INTERVAL_MS = 20;

/** The task that a guest is waiting for. After the last comes subscribing, and then the link is up. */
const enum Stage {
  Idle,
  Scanning,
  Connecting,
  FindingService,
  FindingTurns,
}

const link = {} as {
  receive: (packet: Uint8Array) => void;
  isOpen: boolean;
  /** While it waits to host: what to do once the phone or the IDE has gone. */
  serve: (() => void) | undefined;
  /** While hosting: the services that the device had before, and how its whitelist stood. */
  found: (HiddenRoot & { anyone?: boolean }) | undefined;
  /** The rest is the guest's. The firmware runs one Bluetooth task at a time. */
  busy: boolean;
  stage: Stage;
  /** After a lost link, only the same host will do. */
  hostId: string | undefined;
  server: GattServer | undefined;
  turns: GattCharacteristic | undefined;
};

export const bluetooth: Radio = {
  listen(receive) {
    link.receive = receive;
  },
  open(joining) {
    link.isOpen = true;
    link.hostId = undefined;
    if (!joining) host();
  },
  send(packet) {
    try {
      if (link.found) NRF.updateServices(servicesWith({ value: packet, notify: true }));
      else if (link.busy || link.serve) return;
      else if (link.turns && link.server!.connected) {
        void link.turns.writeValue(packet).then(written, written);
        link.busy = true;
      } else {
        drop();
        proceed();
      }
    } catch {
      // The radio is restarting with our service, or is busy for another app. It is one more lost packet.
    }
  },
  close() {
    link.isOpen = false;
    stopWaiting();
    if (link.found) {
      // While the guest is still there, the firmware keeps this until it has gone.
      NRF.setServices(link.found.BLE_SVC_D, link.found.BLE_SVC_O);
      NRF.setConnectionInterval("auto");
      NRF.ignoreWhitelist = link.found.anyone;
      link.found = undefined;
      hangUp();
    } else if (!link.busy) drop();
  },
};

function servicesWith(turns: GattService[string]): Record<string, GattService> {
  const services: Record<string, GattService> = {};
  services[SERVICE] = {};
  services[SERVICE][TURNS] = turns;
  return services;
}

/** Takes a write from the guest or a notification from the host. */
function hear(event: GattEvent): void {
  // The packet is copied, since the firmware may reuse the buffer that it hands over.
  if (link.isOpen)
    link.receive(new Uint8Array(new Uint8Array(event.data || event.target!.value.buffer)));
}

/** A device takes one incoming link. Ending it takes a while, and meanwhile the radio must be left alone. */
function host(): void {
  if (!NRF.getSecurityStatus().connected) return serve();
  NRF.on("disconnect", (link.serve = () => serve()));
  hangUp();
}

function stopWaiting(): void {
  if (link.serve) NRF.removeListener("disconnect", link.serve);
  link.serve = undefined;
}

function hangUp(): void {
  try {
    NRF.disconnect();
  } catch {
    // The link is ending already.
  }
}

function serve(): void {
  stopWaiting();
  const hidden = (global as unknown as Record<string, HiddenRoot | undefined>)["\xff"] || {};
  link.found = {
    BLE_SVC_D: hidden.BLE_SVC_D,
    BLE_SVC_O: hidden.BLE_SVC_O,
    anyone: NRF.ignoreWhitelist,
  };
  const services = servicesWith({
    maxLen: PACKET_BYTES,
    writable: true,
    notify: true,
    onWrite: hear,
  });
  // Without the UART, the guest cannot reach the console, and our UUID fits the scan response.
  NRF.setServices(services, { uart: false, advertise: [SERVICE] });
  NRF.setConnectionInterval(INTERVAL_MS);
  NRF.ignoreWhitelist = true;
}

/**
 * Starts the next task of the guest, given what the last one found. A chain of promises would be
 * plainer, but all of its links would sit in RAM for as long as the host is out of range.
 */
function proceed(found?: unknown): void {
  const stage = link.stage++;
  link.busy = false;
  if (!link.isOpen || link.found || link.serve) drop();
  else if (stage === Stage.Idle) {
    waitFor(
      NRF.requestDevice({
        filters: [{ services: [SERVICE], id: link.hostId }],
        active: true,
        timeout: 2000,
      }),
    );
  } else if (stage === Stage.Scanning) {
    link.hostId = (found as GattDevice).id;
    link.server = (found as GattDevice).gatt;
    waitFor(link.server.connect({ minInterval: INTERVAL_MS, maxInterval: INTERVAL_MS }));
  } else if (stage === Stage.Connecting) waitFor(link.server!.getPrimaryService(SERVICE));
  else if (stage === Stage.FindingService)
    waitFor((found as GattRemoteService).getCharacteristic(TURNS));
  else if (stage === Stage.FindingTurns) {
    link.turns = found as GattCharacteristic;
    link.turns.on("characteristicvaluechanged", hear);
    waitFor(link.turns.startNotifications());
  }
}

/** A write that fails is a lost packet. If the link has gone, the next `send` finds that out. */
function written(): void {
  link.busy = false;
  if (!link.isOpen) drop();
}

/** Holds off the next task until this one has ended. If it fails, or `proceed` throws, the link is dropped. */
function waitFor(task: Promise<unknown>): void {
  link.busy = true;
  void task.then(proceed).then(undefined, drop);
}

function drop(): void {
  const server = link.server;
  link.busy = false;
  link.stage = Stage.Idle;
  link.server = link.turns = undefined;
  // There is nothing to be done if this fails, and an unheard failure would be printed.
  if (server && server.connected) void server.disconnect().then(undefined, drop);
}
