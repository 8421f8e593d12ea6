// The wires to a screen's controller. The buses are Espruino's software ones, which work on any pins.
import { pinNamed, reportFault } from "../pins";

/** On I2C, the first byte says what the rest are. */
const enum Control {
  Commands = 0x00,
  Data = 0x40,
}

const BITS_A_SECOND = 400000;
/** What is read from an I2C bus that nothing answers on. */
const SILENCE = 255;

const bus = {} as { i2c: I2C; spi: SPI; dc: Pin; cs: Pin };

export function openBus(): void {
  if (wiring.rst) {
    // Either controller needs a few microseconds of this, and a statement takes longer.
    digitalWrite(pinNamed(wiring.rst), 0);
    digitalWrite(pinNamed(wiring.rst), 1);
  }
  if (wiring.scl) openI2c();
  else {
    bus.spi = new SPI();
    bus.spi.setup({ sck: pinNamed(wiring.sck!), mosi: pinNamed(wiring.mosi!) });
    bus.dc = pinNamed(wiring.dc!);
    if (wiring.cs) bus.cs = pinNamed(wiring.cs);
  }
}

/** A write that nothing takes raises no error, so it reads. Some screens cannot reply, so the game goes on. */
function openI2c(): void {
  bus.i2c = new I2C();
  bus.i2c.setup({ scl: pinNamed(wiring.scl!), sda: pinNamed(wiring.sda!), bitrate: BITS_A_SECOND });
  if (bus.i2c.readFrom(wiring.address, 1)[0] === SILENCE)
    reportFault("The screen does not answer. Check its power, scl, sda and address");
}

function send(control: Control, bytes: number[] | Uint8Array): void {
  if (wiring.scl) return bus.i2c.writeTo(wiring.address, control, bytes);
  digitalWrite(bus.dc, +(control === Control.Data));
  if (wiring.cs) bus.spi.write(bytes, bus.cs);
  else bus.spi.write(bytes);
}

export const sendCommands = (bytes: number[]): void => send(Control.Commands, bytes);
export const sendData = (bytes: Uint8Array): void => send(Control.Data, bytes);
