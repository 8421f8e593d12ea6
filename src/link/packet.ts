// The one packet of a linked duel: ten 16-bit words. Each says all that the other side needs, so
// none has to be acknowledged, and a lost one is made good by the next.

const PROTOCOL_VERSION = 1;

export const enum PacketWord {
  /** The version in the low byte and the Status in the high one, in every version. */
  Head,
  /** The host's choices: 16 * level + speed, and the seed. */
  Rules,
  Seed,
  /** How many frames the sender has run, and its checksum of the game after them. */
  Frame,
  Sum,
  /** The sender's inputs for its latest four frames, at Inputs + frame % 4: Steer + 1, or 0. */
  Inputs,
  /** The low half of the CRC-32 of the words before it. */
  Check = 9,
  Count,
}

export const enum Status {
  Hello,
  Playing,
  /** The match is over, and both sides agree how. */
  Done,
  /** From here on, the match was given up. */
  OtherVersion,
  Malformed,
  Mismatch,
  Left,
}

function checkOf(packet: Uint8Array): number {
  return board.system.crc(packet.subarray(0, 2 * PacketWord.Check)) & 0xffff;
}

export function seal(words: Uint16Array, status: Status): Uint8Array {
  const packet = new Uint8Array(words.buffer);
  words[PacketWord.Head] = PROTOCOL_VERSION + (status << 8);
  words[PacketWord.Check] = checkOf(packet);
  return packet;
}

/** The status that a packet carries, or what is wrong with it. */
export function statusOf(packet: Uint8Array): Status {
  if (packet[0] !== PROTOCOL_VERSION)
    return packet.length < 2 ? Status.Malformed : Status.OtherVersion;
  const check = packet[2 * PacketWord.Check] + (packet[2 * PacketWord.Check + 1] << 8);
  return packet.length === 2 * PacketWord.Count &&
    check === checkOf(packet) &&
    packet[1] <= Status.Left
    ? packet[1]
    : Status.Malformed;
}
