// A linked duel between a board here and a real device that hosts it.
import { NAME_PREFIXES, UART } from "../../../firmware/flasher/bluetooth";
import { UserError } from "../../../firmware/formats/errors";
import { DUEL_SERVICE, GattAntenna, type LinkNews } from "../../board/gatt-antenna";
import { enterLobby } from "../../board/intents";
import { say } from "../notice";
import { turnToDevices } from "../stage/view";
import type { Workshop } from "../workshop";
import { chooseRadio } from "./radios";

const NEWS: Record<LinkNews, string> = {
  linked: "",
  lost: "The link to the device is lost. The match goes on if it comes back.",
  "not hosting": "The device is not hosting yet. On it, choose Duel and then Host a friend.",
};

export async function joinDevice(workshop: Workshop): Promise<void> {
  // A host swaps its console's service for the duel's, and a browser may remember either.
  const services = [DUEL_SERVICE, UART.service];
  const device = await navigator.bluetooth
    .requestDevice({
      filters: [
        ...services.map((service) => ({ services: [service] })),
        ...NAME_PREFIXES.map((namePrefix) => ({ namePrefix })),
      ],
      optionalServices: services,
    })
    .catch((error: unknown) => {
      throw (error as Error).name === "NotFoundError"
        ? new UserError("no device was chosen")
        : error;
    });
  const note = chooseRadio(workshop);
  const antenna = new GattAntenna(device);
  const { stage } = workshop;
  const restart = () => stage.send(0, (board) => (board.open(), enterLobby(board, true)));
  antenna.onNews = (news) => say(NEWS[news]);
  stage.show(() => {
    const scene = workshop.playScene({ antenna });
    return {
      ...scene,
      title: `Against ${device.name ?? "a device"}`,
      action: { label: "Start again", run: restart },
      shared: true,
      close: () => (scene.close!(), antenna.close()),
    };
  });
  say(note);
  restart();
  turnToDevices();
}
