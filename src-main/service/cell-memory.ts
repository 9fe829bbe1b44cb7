/** The cells that sweeps have finished, so that a resumed or widened sweep computes only what is new. */
import type { Table } from '@core/table/table';
import { MOST_CELLS, type Cell } from '@core/tuning/results';

/** A table's cells go when the table does. Past the limit, its least recently used are dropped. */
export class CellMemory {
  private readonly byTable = new WeakMap<Table, Map<string, Cell>>();

  constructor(private readonly mostCells = 2 * MOST_CELLS) {}

  recall(table: Table, key: string): Cell | undefined {
    const cell = this.byTable.get(table)?.get(key);
    if (cell) this.remember(table, key, cell);
    return cell;
  }

  remember(table: Table, key: string, cell: Cell): void {
    const cells = this.byTable.get(table) ?? new Map<string, Cell>();
    this.byTable.set(table, cells);
    cells.delete(key);
    cells.set(key, cell);
    if (cells.size <= this.mostCells) return;
    const [oldest] = cells.keys();
    cells.delete(oldest);
  }
}
