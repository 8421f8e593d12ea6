/** A seeded stand-in for Math.random (xorshift32). Its state is a property, so that a snapshot holds it. */
export function seededRandom(seed: number): () => number {
  function random(): number {
    random.state ^= random.state << 13;
    random.state ^= random.state >>> 17;
    random.state ^= random.state << 5;
    return (random.state >>> 0) / 2 ** 32;
  }
  random.state = Math.imul(seed + 1, 0x9e3779b1) ^ 0x5bd1e995 || 1;
  return random;
}
