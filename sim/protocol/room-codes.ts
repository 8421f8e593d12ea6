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

/** A page asks for the host's seat to open a room, for any to join one, and for its own after a lost socket. */
export type Seat = "host" | "guest";
export const SEATS: Seat[] = ["host", "guest"];

/**
 * What the relay itself says: which seat a page has, that a new page has taken the other, and that
 * the other has left. If the other's socket is only lost, it says "bye", as a radio would.
 */
export type RoomNews = { kind: "seated"; seat: Seat } | { kind: "joined" | "left" };
