import { PACKET_START } from "../../firmware/flasher/packets";
import { Emitter } from "./emitter";
import type { PacketReader } from "./packets";

/** The device's serial port. While the console is on it, lines that arrive are run as code. */
export class SerialPort extends Emitter {
  hasConsole = true;
  /** Whatever is at the other end of the wire. */
  onOutput?: (text: string) => void;
  /** While it is set, every line is taken for a wrong password. */
  locked = false;
  private line = "";

  constructor(
    private execute: (line: string) => void,
    private packets: PacketReader,
  ) {
    super();
  }

  print(text: string): void {
    this.onOutput?.(text);
  }

  setConsole(): void {
    this.hasConsole = true;
  }

  receive(text: string): void {
    for (const character of text) {
      if (!this.hasConsole) this.emit("data", character);
      else if (this.packets.isOpen) this.packets.take(character);
      else if (!this.locked && this.line.slice(-1) + character === PACKET_START) {
        this.line = this.line.slice(0, -1);
        this.packets.open();
      }
      // The firmware takes Ctrl-C in an interrupt, so it also breaks off whatever came close behind it.
      else if (character === "\x03") return void (this.line = "");
      else if (character !== "\n") this.line += character;
      else {
        // A line that starts with DLE is not echoed. Here none is.
        const line = this.line.replaceAll("\x10", "");
        this.line = "";
        if (this.locked) this.print("\n  Invalid password\npassword>");
        else if (line.trim()) this.execute(line);
      }
    }
  }
}
