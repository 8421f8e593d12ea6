import { adder } from "./app/api";
import { stopClock } from "./app/clock";
import { press } from "./app/input";
import { closeLink } from "./app/link";
import { showMenu } from "./app/menus";
import { pause } from "./app/pause";
import { Pref, profile } from "./app/profile";
import { load, save } from "./app/saves";
import { game } from "./engine/game";
import { LEVELS_NAME } from "./engine/packed-levels";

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
game.levels = board.system.read(LEVELS_NAME)!;
load();
board.light?.(!!profile[Pref.Light]);
board.system.publish(adder);
showMenu();
board.flush?.();
