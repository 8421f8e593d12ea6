// What the relay and the page agree on.

/** No letters that look like digits. */
export const ROOM_LETTERS = "ACDEFGHJKMNPRTUVWXY";
export const ROOM_CODE = /^[A-Z]{5}$/;

/** Codes with which the relay closes a socket. */
export const enum Refusal {
  NoRoom = 4404,
  Taken = 4409,
  TooFast = 4429,
  Busy = 4503,
}
