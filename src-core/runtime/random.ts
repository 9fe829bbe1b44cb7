export interface Random {
  /** Uniform on [0, 1). */
  uniform(): number;
  normal(): number;
  /** Shuffles in place and returns its argument. */
  shuffle<T extends { length: number; [index: number]: number }>(items: T): T;
}

/** A seeded generator: a Weyl sequence through a 32-bit avalanche hash. */
export function createRandom(seed: number): Random {
  let state = seed | 0;
  const uniform = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
  return {
    uniform,
    normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
    shuffle(items) {
      for (let last = items.length - 1; last > 0; last--) {
        const other = Math.floor(uniform() * (last + 1));
        [items[last], items[other]] = [items[other], items[last]];
      }
      return items;
    },
  };
}
