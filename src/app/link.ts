// A linked duel as the player sees it: the lobby, the rounds, a lost link and a broken one.
import { game, type Setup } from "../engine/game";
import { stepGame } from "../engine/play";
import { startRound } from "../engine/round";
import { DEFAULT_SPEED } from "../engine/speed";
import { Steer, turn } from "../engine/steering";
import { createLockstep } from "../link/lockstep";
import { Status } from "../link/packet";
import { paintPanel } from "../view/pages";
import { startClock } from "./clock";
import { showMenu } from "./menus";
import { showPage } from "./page";
import { announce, BETWEEN_ROUNDS_MS, resume, run } from "./play";
import { showGameOver, showVerdict } from "./results";
import { enterPhase, Phase, session, showGame } from "./session";

/** A stall this long gets a notice. It outlasts the other side's count-down after a pause. */
const LOST_MS = 2500;
const SEARCH_MS = 300;

export function openLink(setup: Setup): void {
  "lazy";
  // Turn-based play would give the game to whoever pressed faster.
  setup.speed = setup.speed || DEFAULT_SPEED;
  const lockstep = createLockstep(setup);
  const radio = board.radio!(!!setup.side, receive);
  /** The status that the screen reflects. */
  let shown = Status.Hello;
  let stalled = 0;
  /** Milliseconds left of the rest before or after a round. It passes in frames, alike on both sides. */
  let rest = 0;

  function send(): void {
    radio.send(lockstep.packet());
  }

  function showMessage(label: string, about: string): void {
    showPage(1, () => ({ label, about, pick: showMenu }));
  }

  function beginRound(): void {
    // There is no waiting for a first turn.
    turn(game.snakes[0], Steer.Straight);
    rest = 2 * BETWEEN_ROUNDS_MS;
    showGame();
    const you = board.display.colours === "mono" ? "You are solid" : "You are green";
    paintPanel(["Get ready", you].concat(session.controls.hint));
  }

  function playFrame(inputs: number[]): void {
    if (game.outcome) {
      if ((rest -= game.period) <= 0) {
        startRound();
        beginRound();
      }
      return;
    }
    for (let i = 0; i < 2; i++) if (inputs[i]) turn(game.snakes[i], inputs[i] - 1);
    if (rest > 0) {
      if (
        (rest -= game.period) < BETWEEN_ROUNDS_MS / 2 &&
        rest + game.period >= BETWEEN_ROUNDS_MS / 2
      )
        showGame();
      return;
    }
    stepGame();
    announce();
    if (game.outcome && !game.over) {
      showVerdict();
      rest = BETWEEN_ROUNDS_MS;
    }
  }

  function showStatus(): void {
    if (shown === lockstep.status) return;
    shown = lockstep.status;
    if (shown === Status.Playing) {
      enterPhase(Phase.Playing);
      beginRound();
      run();
    } else if (shown === Status.Done) {
      if (session.phase === Phase.Paused) showGame();
      showGameOver();
    } else
      showMessage(
        "Other version|Garbled signal|Games differ|Your friend left".split("|")[
          shown - Status.OtherVersion
        ],
        "The match is off",
      );
    send();
  }

  function receive(packet: Uint8Array): void {
    // Once it has ended, no timer runs: the last word is repeated for a side that still asks.
    if (shown >= Status.Done && packet[1] < Status.Done) send();
    lockstep.receive(packet);
    showStatus();
    board.flush?.();
  }

  function beat(): void {
    if (lockstep.ready()) {
      stalled = 0;
      if (session.phase === Phase.Paused) resume();
      else lockstep.advance(playFrame);
    } else if ((stalled += game.period) > LOST_MS && session.phase === Phase.Playing) {
      enterPhase(Phase.Paused);
      paintPanel(
        ["Waiting", "Link lost, or", "friend paused"],
        [{ label: "Give up", pick: showMenu }],
      );
      run();
    }
    send();
    showStatus();
    board.flush?.();
  }

  function close(): void {
    if (lockstep.status < Status.Done) {
      lockstep.status = Status.Left;
      send();
    }
    // Half of a linked game cannot be continued.
    if (lockstep.begun) game.over = true;
    radio.close();
  }

  showMessage(setup.side ? "Looking for a host" : "Waiting for a friend", "Select to cancel");
  session.link = { beat, press: lockstep.press, close };
  if (setup.side) startClock(send, SEARCH_MS);
}
