// Whether a board of the owner's own can run its build, as far as only the device can tell.
import { pinsOf } from "../formats/diy";
import { CHIPS, faultOn } from "../formats/diy/pins";
import { UserError } from "../formats/errors";
import type { Wiring } from "../drivers/wiring";
import { WIRED_BOARD_BLOCKS } from "../targets/budgets";
import type { Device } from "./device";

/** By the start of `process.env.BOARD`: the pins of the serial console. */
const CONSOLE_PINS = {
  ESP32: "D1 D3",
  MDBT42Q: "D6 D8",
  PUCKJS: "D28 D29",
  PIXLJS: "D0 D1",
  PICO: "B6 B7",
  ESPRUINOWIFI: "B6 B7",
};

/**
 * Expressions for the device. Each gives a sentence about what is wrong, or else nothing. One pin may
 * have two names, so the device compares them. An STM32 can watch only one pin of each number.
 */
export function fitnessTests(wiring: Wiring): string[] {
  const blocks = WIRED_BOARD_BLOCKS;
  const pins = JSON.stringify(Object.fromEntries(pinsOf(wiring)));
  const forEachPin = (test: string) =>
    `(function(pins,seen){for(var key in pins){var pin=global[pins[key]],id=""+pin;${test}}})(${pins},{})`;
  const byChip = Object.values(CHIPS).flatMap((chip) => {
    const [key, fault] = faultOn(chip, wiring) ?? [];
    const sentence = JSON.stringify(`diy.${key}: ${fault}.`);
    return key ? `${String(chip.models)}.test(process.env.BOARD)&&${sentence}` : [];
  });
  const analogue = forEachPin(
    `if(!key.indexOf("joystick")&&pin.getInfo().channel===undefined)` +
      `return "The pin "+id+", which is diy."+key+", cannot read a voltage. Use an analogue pin.";`,
  );
  return [
    ...byChip,
    `process.memory().total<${blocks}&&"This board has "+process.memory().total+" blocks of RAM, and Adder needs ${blocks}."`,
    forEachPin(
      `if(!(pin instanceof Pin))return "This board has no pin "+pins[key]+", which is diy."+key+".";` +
        `if(seen[id])return "The pin "+id+" is used twice: it is diy."+seen[id]+" and diy."+key+".";seen[id]=key;`,
    ),
    forEachPin(
      `if(key.indexOf("buttons")||!/^(PICO|ESPRUINO(WIFI|BOARD)|STM32|NUCLEO)/.test(process.env.BOARD))continue;` +
        `var other=seen[id.substr(1)];seen[id.substr(1)]=id;` +
        `if(other)return "This board cannot watch both "+other+" and "+id+", as their numbers are the same. Move a button.";`,
    ),
    forEachPin(
      `var serial=${JSON.stringify(CONSOLE_PINS)}[process.env.BOARD.split("_")[0]]||"";` +
        `if(E.getConsole()=="Serial1"&&serial.split(" ").indexOf(id)>=0)` +
        `return "The pin "+id+", which is diy."+key+", carries this connection. Using it would stop the board from being flashed.";`,
    ),
    ...(wiring.joystick ? [analogue] : []),
  ];
}

export async function refuseUnfit({ repl }: Device, wiring: Wiring): Promise<void> {
  for (const test of fitnessTests(wiring)) {
    const fault = await repl.ask<string | false | null>(test);
    if (fault) throw new UserError(`${String(fault).slice(0, 200)} Nothing was written.`);
  }
}

const STANDING = `global.adderFault||(E.getErrorFlags().join().indexOf("MEMORY")>=0?"The board ran out of RAM":!!global.adder)`;
/** A setup has five seconds, and then the device itself reports it. */
const LOOKS = 28;
const LOOK_MS = 250;

/** Waits for the game that was just installed to start, and throws what the device says if it does not. */
export async function awaitStart({ repl }: Device): Promise<void> {
  await repl.awaitPrompt("1");
  let standing: string | boolean = false;
  for (let look = 0; look < LOOKS && !standing; look++) {
    if (look) await new Promise((done) => setTimeout(done, LOOK_MS));
    standing = await repl.ask(STANDING);
  }
  if (standing === true) return;
  const fault = standing ? String(standing).slice(0, 200) : "The game did not start";
  throw new UserError(`Adder is installed, but the board reports a fault. ${fault}.`);
}
