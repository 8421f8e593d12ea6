/** A checksum of whole files would add a sixth of a second to the launch. */
const TAIL_BYTES = 64;

/**
 * Tells a set of files by their lengths and their ends. A write that is cut short spoils the end,
 * and the paged code ends in a checksum of itself.
 */
export function fingerprintOf(
  names: string[],
  read: (name: string) => string,
  crc: (text: string) => number,
): number {
  let sum = 0;
  for (const name of names) {
    const file = read(name);
    sum = (sum << 1) ^ file.length ^ crc(file.slice(-TAIL_BYTES));
  }
  return sum;
}
