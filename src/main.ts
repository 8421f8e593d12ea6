import { adder } from "./app/api";
import { stopClock } from "./app/clock";
import { launch, pause } from "./app/flow";
import { press } from "./app/input";
import { save } from "./app/saves";
import { closeLink } from "./app/screens/linked-duel";
import { levels, LEVELS_NAME } from "./engine/packed-levels";

board.open({
  press,
  sleep: pause,
  leave() {
    stopClock();
    closeLink();
    save();
    board.attend?.();
  },
});
levels.file = board.system.read(LEVELS_NAME)!;
launch();
board.system.publish(adder);
board.flush?.();
