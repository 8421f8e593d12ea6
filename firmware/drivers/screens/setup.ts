// A screen that the owner's own code gets going.
import { SETUP_NAME } from "../wiring";
import { reportFault } from "../pins";

/** The build refuses `Function`, since code that is made from text cannot see its names. The owner's needs none. */
interface Interpreter {
  Function: (parameter: string, body: string) => (ready: (graphics?: Graphics) => void) => void;
}

const PATIENCE_MS = 5000;

const describe = (width: number, height: number, bpp: number) =>
  width + " x " + height + " at " + bpp + " bpp";

export function runSetup(done: (graphics: Graphics) => void): void {
  let timer = setTimeout(
    () => reportFault("The setup has not called ready(graphics)"),
    PATIENCE_MS,
  );
  const setup = (global as unknown as Interpreter).Function(
    "ready",
    require("Storage").read(SETUP_NAME)!,
  );
  setup((graphics) => {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    const wanted = describe(wiring.width, wiring.height, wiring.bpp);
    const given =
      graphics instanceof Graphics
        ? describe(graphics.getWidth(), graphics.getHeight(), graphics.getBPP())
        : "no Graphics";
    if (given === wanted) done(graphics!);
    else reportFault("The setup gave " + given + ", and the config says " + wanted);
  });
}

/** A screen with no buffer has no flip. */
export function flip(): void {
  (g as Partial<Graphics>).flip?.();
}
