/** The time for a board's clock. A simulated board has no time zone, so this is moved to the player's. */
export const localSeconds = (): number => Date.now() / 1000 - new Date().getTimezoneOffset() * 60;
