/** The chip of a one-bit screen whose memory is in banks, each a byte high with its top in bit 0. */
export interface Controller {
  /** The commands that get it going. */
  start: () => number[];
  /** The commands after which data goes to these columns of a bank. */
  aim: (bank: number, left: number, right: number) => number[];
}
