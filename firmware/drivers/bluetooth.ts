// A Radio over Bluetooth LE. It has a service of its own, and what arrives is only ever bytes.
import type { Radio } from "../../src/app/ports";

const SERVICE = "adde0001-7c1b-4f6e-9a52-3e8d41c0b9f7";
const TURNS = "adde0002-7c1b-4f6e-9a52-3e8d41c0b9f7";
const PACKET_BYTES = 20;
/** Left to itself, a link relaxes to 200 ms between packets. */
const INTERVAL_MS = 20;

type Receiver = (packet: Uint8Array) => void;

export function bluetooth(joining: boolean, receive: Receiver): Radio {
  return joining ? join(receive) : host(receive);
}

function service(characteristic: GattService[string]): Record<string, GattService> {
  return { [SERVICE]: { [TURNS]: characteristic } };
}

/** A copy with a buffer of its own: the firmware may reuse the one that it hands over. */
function copy(data: ArrayBuffer): Uint8Array {
  return new Uint8Array(new Uint8Array(data));
}

function host(receive: Receiver): Radio {
  // The name is "\xff". Written out, the minifier would make it an identifier that Espruino cannot read.
  const hidden = (global as unknown as Record<string, HiddenRoot | undefined>)[atob("/w==")] || {};
  const services = hidden.BLE_SVC_D;
  const options = hidden.BLE_SVC_O;
  let open = true;
  // A device takes one incoming link, and its services can change only while it has none.
  NRF.disconnect();
  // Without the UART, the guest cannot reach the console, and our UUID fits the scan response.
  NRF.setServices(
    service({
      maxLen: PACKET_BYTES,
      writable: true,
      notify: true,
      onWrite: (event) => open && receive(copy(event.data)),
    }),
    { uart: false, advertise: [SERVICE] },
  );
  NRF.setConnectionInterval(INTERVAL_MS);
  return {
    send(packet) {
      try {
        NRF.updateServices(service({ value: packet, notify: true }));
      } catch {
        // The radio has yet to restart with our service. It is one more lost packet.
      }
    },
    close() {
      open = false;
      NRF.disconnect();
      NRF.setServices(services, options);
      NRF.setConnectionInterval("auto");
    },
  };
}

/** The firmware runs one Bluetooth task at a time, so each `send` either connects or writes. */
function join(receive: Receiver): Radio {
  let open = true;
  let busy = false;
  /** After a lost link, only the same host will do. */
  let hostId: string | undefined;
  let server: GattServer | undefined;
  let turns: GattCharacteristic | undefined;

  function connect(): Promise<unknown> {
    turns = undefined;
    return NRF.requestDevice({
      filters: [{ services: [SERVICE], id: hostId }],
      active: true,
      timeout: 2000,
    })
      .then((device) => {
        if (!open) throw new Error("Closed");
        hostId = device.id;
        return (server = device.gatt).connect({
          minInterval: INTERVAL_MS,
          maxInterval: INTERVAL_MS,
        });
      })
      .then(() => server!.getPrimaryService(SERVICE))
      .then((found) => found.getCharacteristic(TURNS))
      .then((found) => {
        found.on(
          "characteristicvaluechanged",
          (event) => open && receive(copy(event.target.value.buffer)),
        );
        return found.startNotifications().then(() => (turns = found));
      });
  }

  function attempt(task: () => Promise<unknown>): void {
    busy = true;
    // Starting from a promise also catches a call that throws at once.
    void Promise.resolve().then(task).then(settle, settle);
  }

  /** A link that is unwanted, or was only half made, is dropped. */
  function settle(): void {
    busy = false;
    if (server && server.connected && !(open && turns))
      attempt(() => server!.disconnect().then(() => (server = undefined)));
  }

  return {
    send(packet) {
      if (!busy) attempt(turns && server!.connected ? () => turns!.writeValue(packet) : connect);
    },
    close() {
      open = false;
      if (!busy) settle();
    },
  };
}
