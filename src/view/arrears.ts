// A press is answered first. What else it calls for may be painted in the idle time that follows.

export const arrears = {
  /** Paints what the screen is still owed. */
  paint: undefined as (() => void) | undefined,
};

/** It must be called before anything else changes what is on the screen. */
export function catchUp(): void {
  arrears.paint?.();
  arrears.paint = undefined;
}
