// Dot products of sparse lists of (key, weight), through a hash table over one side. A link of a chain is 24 bytes:
// key, weight, the offset of its row's line in the result, and the next link. Link 0 is unused, and ends a chain.
import { bytes, singleBytes } from './lanes';

function extentOf(extents: usize, row: i32): usize {
  return extents + bytes(2 * (row & ~3) + (row & 3));
}

/** A key's low 32 bits are random. */
function slotOf(table: usize, slots: i32, entry: usize): usize {
  return table + singleBytes(load<i32>(entry) & (slots - 1));
}

export function indexCounts(
  extents: usize,
  lists: usize,
  first: i32,
  rows: i32,
  stride: i32,
  table: usize,
  slots: i32,
  chains: usize,
): void {
  let link: u32 = 24;
  for (let i = 0; i < rows; i++) {
    const extent = extentOf(extents, first + i);
    let entry = lists + bytes(<i32>load<f64>(extent));
    for (const end = entry + bytes(<i32>load<f64>(extent, 32)); entry < end; entry += 16, link += 24) {
      const slot = slotOf(table, slots, entry);
      v128.store(chains + link, v128.load(entry));
      store<u32>(chains + link, <u32>bytes(i * stride), 16);
      store<u32>(chains + link, load<u32>(slot), 20);
      store<u32>(slot, link);
    }
  }
}

export function addCountProducts(
  extents: usize,
  lists: usize,
  first: i32,
  rows: i32,
  table: usize,
  slots: i32,
  chains: usize,
  out: usize,
): void {
  for (let j = 0; j < rows; j++, out += 8) {
    const extent = extentOf(extents, first + j);
    let entry = lists + bytes(<i32>load<f64>(extent));
    for (const end = entry + bytes(<i32>load<f64>(extent, 32)); entry < end; entry += 16) {
      for (
        let link = load<u32>(slotOf(table, slots, entry));
        link !== 0;
        link = load<u32>(chains + link, 20)
      ) {
        if (load<u64>(chains + link) !== load<u64>(entry)) continue;
        const cell = out + load<u32>(chains + link, 16);
        store<f64>(cell, load<f64>(cell) + load<f64>(chains + link, 8) * load<f64>(entry, 8));
      }
    }
  }
}
