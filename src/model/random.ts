// Cookies and links store seeds and fingerprints, so what these functions return is part of their formats.

/** A number from 0 up to, but not including, 1. */
export type Random = () => number;

export function randomBelow(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

export function newSeed(random: Random): number {
  return randomBelow(2 ** 32, random);
}

/** A well-spread 32-bit number for each pair of seed and step. */
export function mix(seed: number, step: number): number {
  let bits = seed + Math.imul(step + 1, 0x9e3779b9);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  const result: Item[] = [];
  items.forEach((item, index) => {
    const place = mix(seed, index) % (index + 1);
    result.push(result[place] ?? item);
    result[place] = item;
  });
  return result;
}

/** Where a shuffle of `size` things puts one of them, in constant time: a Feistel network, repeated until in range. */
export function shuffledIndex(index: number, size: number, seed: number): number {
  const half = Math.max(2, Math.ceil((32 - Math.clz32(size)) / 2));
  const mask = (1 << half) - 1;
  let result = index;
  do {
    for (let round = 0; round < 6; round++) {
      const right = result & mask;
      result = (right << half) | ((result >>> half) ^ (mix(mix(seed, round), right) & mask));
    }
  } while (result >= size);
  return result;
}

/** FNV-1a. It tells texts apart; it hides nothing. */
export function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
