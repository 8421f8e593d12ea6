import { useSignal, useSignalEffect } from "@preact/signals";
import { Pair } from "../duels/pair";
import { currentRoom, joinRoom, openRoom, roomFragment } from "../duels/rooms";
import { joinDevice } from "../duels/watch";
import { attempt } from "../notice";
import { Button } from "../parts/controls";
import { LinkField, linkTo } from "../parts/links";
import type { Workshop } from "../workshop";

export function Duel({ workshop }: { workshop: Workshop }) {
  const { served } = workshop.manifest.value;
  const hasBluetooth = "bluetooth" in navigator;
  const typed = useSignal("");
  useSignalEffect(() => void (typed.value = currentRoom.value));
  const join = () => joinRoom(workshop, typed.value);
  return (
    <>
      <p>For the computer, or two players on one device, choose Duel in the game's own menu.</p>
      <Pair workshop={workshop} />
      <h2>A real device against this page</h2>
      <p>
        On the device, choose Duel and then Host a friend. If the arena is a level of your own,
        first copy the device's levels to the editor, from the Install tab.
      </p>
      <div class="row">
        <Button
          id="join-device"
          what="join the device"
          disabled={!hasBluetooth}
          run={() => joinDevice(workshop)}
        >
          Join over Bluetooth
        </Button>
        {!hasBluetooth && <span class="warning">This browser lacks Web Bluetooth.</span>}
      </div>
      <h2>Two browsers</h2>
      <p>
        One opens a room, and the other joins with its code or its link. For another computer, start
        the simulator with <code>--lan</code>, and open the room at the network's address.
      </p>
      <fieldset id="rooms" class="row" aria-label="Room" disabled={!served}>
        <Button id="host" what="open a room" run={() => openRoom(workshop)}>
          Open a room
        </Button>
        <input
          id="room"
          type="text"
          size={7}
          placeholder="Code"
          aria-label="Room code"
          autocomplete="off"
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && void attempt("join", join)}
        />
        <Button id="join" what="join" run={join}>
          Join
        </Button>
      </fieldset>
      {currentRoom.value && (
        <LinkField
          id="room-link"
          label="Link to the room"
          link={linkTo(roomFragment(currentRoom.value))}
        />
      )}
      {!served && (
        <p id="no-rooms" class="warning">
          Rooms need Adder's own server: run <code>adder simulator</code>.
        </p>
      )}
    </>
  );
}
