// Reads the emulator's pins edge by edge, as a screen's controller would.
import { STATUS, type ScreenModule } from "../board/wired/module";

const ACK_BIT = 8;

export class Probe {
  private byte = 0;
  private bits = 0;
  /** Where an I2C transfer stands. */
  private phase: "idle" | "address" | "writing" | "reading" = "idle";
  private isPullingLow = false;

  constructor(private screen: ScreenModule) {}

  /** What a pin reads, given what the board has put on it. */
  read(pin: string, level: boolean): boolean {
    return level && !(pin === this.screen.wiring.sda && this.isPullingLow);
  }

  write(pin: string, level: boolean): void {
    const { wiring, levels } = this.screen;
    const isEdge = (levels[pin] ?? !!wiring.scl) !== level;
    this.screen.drive(pin, level);
    if (pin === wiring.cs || pin === wiring.rst) this.bits = 0;
    if (!isEdge) return;
    if (pin === wiring.sck && level) this.clockSpi();
    else if (pin === wiring.scl && level) this.sampleI2c();
    else if (pin === wiring.scl) this.answerI2c();
    else if (pin === wiring.sda && levels[wiring.scl!] !== false) {
      // Data that changes while the clock is high is a start or a stop.
      this.phase = level ? "idle" : "address";
      this.bits = 0;
    }
  }

  private shiftIn(pin: string): void {
    this.byte = ((this.byte << 1) | +!!this.screen.levels[pin]) & 255;
  }

  private clockSpi(): void {
    if (!this.screen.isSelected) return;
    this.shiftIn(this.screen.wiring.mosi!);
    this.bits = (this.bits + 1) % 8;
    if (!this.bits) this.screen.takeSpi(this.byte);
  }

  private sampleI2c(): void {
    if (this.bits < ACK_BIT) this.shiftIn(this.screen.wiring.sda!);
    this.bits = (this.bits + 1) % (ACK_BIT + 1);
  }

  /** A screen changes the data line only while the clock is low. */
  private answerI2c(): void {
    const { screen, byte, phase } = this;
    if (this.bits < ACK_BIT) {
      this.isPullingLow = phase === "reading" && !((STATUS << this.bits) & 128);
      return;
    }
    if (phase === "writing") screen.takeI2c(byte);
    else if (phase === "address" && screen.answersTo(byte >> 1))
      this.phase = byte & 1 ? "reading" : "writing";
    else this.phase = "idle";
    this.isPullingLow = this.phase !== "idle";
  }
}
