// A device hosts, and the page's board joins it through a stand-in for Web Bluetooth.
import { expect } from "vitest";
import { Air } from "../../sim/board/air";
import { GattAntenna } from "../../sim/board/gatt-antenna";
import { enterLobby } from "../../sim/board/intents";
import { seededRandom } from "../../sim/board/random";
import { Bridge } from "../support/bridge";
import { FakeGattDevice } from "../support/gatt";
import { carelessTurn } from "../support/matches";
import { scenario } from "../support/scenario";
import { openVirtual } from "../support/virtual";

const STEP_MS = 20;

/** The host, with a radio, and what moves its time and the air's. */
function withRadio(device) {
  if (device.board) {
    const { clock } = device.board;
    const air = new Air(clock, seededRandom(1));
    const host = openVirtual(device.target.id, { clock, antenna: air.ends[0] });
    return { host, air, clock, run: () => clock.run(STEP_MS) };
  }
  device.leave();
  const bridge = new Bridge([device]);
  device.launchInPlace();
  return { host: device, air: bridge.air, clock: bridge.clock, run: () => bridge.run(STEP_MS) };
}

scenario(
  "the page plays a match to its end through delay, loss and a break",
  ["banglejs2"],
  async (device) => {
    const { host, air, clock, run } = withRadio(device);
    Object.assign(air, { delay: 80, loss: 0.15 });
    const watch = new FakeGattDevice(air.ends[1], (delay, action) => clock.after(delay, action));
    const antenna = new GattAntenna(watch);
    const news = [];
    antenna.onNews = (each) => news.push(each);
    const guest = openVirtual("banglejs1", { antenna });
    enterLobby(guest.board, true);
    host.choose("duel", "host a friend");

    const random = seededRandom(2);
    const sides = [host, guest];
    let [states, brokenAt] = [[], undefined];
    for (
      let step = 0;
      step < 20_000 && !(states[0]?.screen === "over" && states[1].screen === "over");
      step++
    ) {
      run();
      guest.run(STEP_MS);
      await new Promise(setImmediate);
      if (step === brokenAt + 200) air.setInRange(true);
      if (step % 20) continue;
      states = sides.map((side) => side.state());
      states.forEach((state, side) => {
        if (state.screen === "playing" && random() < 0.5)
          sides[side].turn(carelessTurn(state, side, random));
      });
      if (brokenAt === undefined && states[1].tick > 3 && states[1].screen === "playing") {
        brokenAt = step;
        air.setInRange(false);
      }
    }
    expect(news.slice(0, 4)).toEqual(["not hosting", "linked", "lost", "linked"]);
    expect(states[0]).toMatchObject({
      screen: "over",
      tick: states[1].tick,
      snakes: states[1].snakes,
    });
    expect([host.progress().wins, ...guest.errors(), ...host.errors()]).toEqual([
      guest.progress().wins,
    ]);
  },
);
