/**
 * Gathers one column. It begins as a dictionary of distinct cells, from which the type is decided at the end.
 * If the dictionary fills up with numbers or dates, their notation is adopted and later cells are converted as
 * they come, so that they are never held as strings. A cell that puts that in doubt asks for a second reading.
 */
import { quote } from '../runtime/wording';
import type { Doubt } from './choices';
import { buildLevelColumn } from './levels';
import type { Column, ColumnType, NumberColumn } from './table';
import { isLongDigits, TypedCellsBuilder } from './typed-cells';
import { areFew, type Choice, chooseNotation, countCells, type DistinctCell } from './values/choose';
import type { Locale } from './values/locale';
import { isMissingInNumbers, type MissingRule } from './values/missing';
import { isValue, type Notation } from './values/notations';
import { isZeroPadded } from './values/numbers';
import {
  checkChosenType,
  checkFit,
  codeDoubts,
  nameCells,
  valueDoubts,
  valueRemarks,
} from './values/remarks';

const MOST_SPELLINGS = 1000;

export interface ColumnPlan {
  fileName: string;
  name: string;
  capacity: number;
  locale: Locale;
  missing: MissingRule;
  forced?: ColumnType;
  /** Whether the user chose the type, and so accepts that many cells may not be of it. */
  isChosen: boolean;
  /** The distinct cells after which a notation may be adopted. */
  adoptAfter: number;
}

export interface ColumnNotes {
  name: string;
  /** Spellings other than a blank that were read as missing. */
  missingWords: string[];
  remarks: string[];
  doubts: Doubt[];
}

export interface BuiltColumn extends ColumnNotes {
  column: Column;
  /** Absent for levels, and where either notation gives the same values. */
  notation?: Notation;
}

export class ColumnBuilder {
  /** Places in `cells` until a notation is adopted, and values after that. */
  private readonly data: Float64Array;
  private rows = 0;
  private readonly places = new Map<string, number>();
  private readonly cells: DistinctCell[] = [];
  private readonly typed: TypedCellsBuilder;
  private adopted?: Choice;
  /** The first cell since then to which the rival notation gives another value. */
  private disputed?: DistinctCell;

  constructor(private readonly plan: ColumnPlan) {
    this.data = new Float64Array(new SharedArrayBuffer(8 * plan.capacity));
    this.typed = new TypedCellsBuilder(plan.capacity);
  }

  /** Takes the cell at `index` from each row. */
  add(rows: string[][], index: number, lines: number[]): void {
    const { data, cells, plan } = this;
    const { clean } = plan.missing;
    let at = 0;
    for (; at < rows.length && !this.adopted; at++) {
      const known = cells.length;
      data[this.rows++] = this.remember(clean(rows[at][index]), lines[at]);
      if (known < cells.length && cells.length === plan.adoptAfter) this.tryToAdopt();
    }
    if (!this.adopted) return;
    const { adopted } = this;
    const { read } = adopted.notation;
    for (; at < rows.length; at++) {
      const text = clean(rows[at][index]);
      const value = read(text);
      if (isLongDigits(text)) this.typed.keep(this.rows, ` ${text}`.slice(1));
      data[this.rows++] = value;
      if (Number.isNaN(value) || (!plan.forced && isZeroPadded(text))) this.remember(text, lines[at]);
      else if (adopted.rival) this.hearRival(adopted, adopted.rival.read(text), value, text, lines[at]);
    }
  }

  private hearRival(adopted: Choice, other: number, value: number, text: string, line: number): void {
    if (Number.isNaN(other)) adopted.rival = adopted.assumption = undefined;
    else if (other !== value) this.disputed ??= { text, count: 1, line };
  }

  private remember(text: string, line: number): number {
    let place = this.places.get(text);
    if (place === undefined) {
      // A slice of a string keeps the whole chunk alive; this makes a copy.
      const copy = ` ${text}`.slice(1);
      place = this.cells.push({ text: copy, count: 0, line }) - 1;
      this.places.set(copy, place);
    }
    this.cells[place].count++;
    return place;
  }

  private tryToAdopt(): void {
    const { forced, locale } = this.plan;
    if (forced === 'category' || forced === 'text') return;
    const choice = chooseNotation(this.cells, locale, forced);
    if (!choice.fits) return;
    this.convert(choice.notation);
    this.adopted = choice;
  }

  /** While `data` still holds places in `cells`. */
  private keepTyped(isLost: (text: string) => boolean): void {
    const lost = this.cells.map(({ text }) => text !== '' && isLost(text));
    if (!lost.includes(true)) return;
    for (let row = 0; row < this.rows; row++)
      if (lost[this.data[row]]) this.typed.keep(row, this.cells[this.data[row]].text);
  }

  private convert(notation: Notation): Float64Array {
    this.keepTyped(isLongDigits);
    const values = Float64Array.from(this.cells, ({ text }) => notation.read(text));
    for (let row = 0; row < this.rows; row++) this.data[row] = values[this.data[row]];
    return values;
  }

  /** Null if the adopted notation is in doubt: the column must be read again, with nothing adopted. */
  finish(): BuiltColumn | null {
    const { forced, locale, adoptAfter } = this.plan;
    if (this.adopted) {
      const later = this.cells.slice(adoptAfter).filter(({ text }) => !isMissingInNumbers(text));
      const bad = [...this.adopted.bad, ...later];
      const doubt = later.some(({ text }) => isValue(text)) || !areFew(countCells(bad), this.countValues());
      const { rival, notation } = this.adopted;
      const { disputed } = this;
      const last =
        rival && disputed ? chooseNotation([...this.cells, disputed], locale, notation.type) : this.adopted;
      return doubt || last.notation !== notation ? null : this.finishValues({ ...last, bad });
    }
    if (forced === 'category' || forced === 'text') return this.finishLevels([], forced);
    const choice = chooseNotation(this.cells, locale, forced);
    const isBlank = this.cells.every(({ text }) => this.plan.missing.isMissing(text));
    if (!forced && !choice.fits && !isBlank) return this.finishLevels(this.explainLevels(choice));
    (this.plan.isChosen ? checkChosenType : checkFit)(this.plan.fileName, this.plan.name, choice);
    return this.finishValues(choice, this.spell(this.convert(choice.notation)));
  }

  private countValues(): number {
    let count = 0;
    for (let row = 0; row < this.rows; row++) if (!Number.isNaN(this.data[row])) count++;
    return count;
  }

  /** The first spelling of each value. */
  private spell(values: Float64Array): NumberColumn['spellings'] {
    const spellings = new Map<number, string>();
    values.forEach((value, place) => {
      if (!Number.isNaN(value) && !spellings.has(value)) spellings.set(value, this.cells[place].text);
    });
    return spellings.size > MOST_SPELLINGS ? undefined : spellings;
  }

  private finishValues(choice: Choice, spellings?: NumberColumn['spellings']): BuiltColumn {
    const { name } = this.plan;
    const { type } = choice.notation;
    const column: NumberColumn = { name, type, values: this.data.subarray(0, this.rows) };
    if (spellings) column.spellings = spellings;
    const { notation, rival } = choice;
    const matters =
      !rival ||
      this.disputed ||
      this.cells.some(({ text }) => !Object.is(rival.read(text), notation.read(text)));
    return {
      ...this.built(column, valueRemarks(choice, this.cells), isMissingInNumbers),
      doubts: valueDoubts(name, choice),
      notation: matters ? notation : undefined,
    };
  }

  /** Says why a column that looks like numbers or dates is not. */
  private explainLevels({ code, good, bad, notation }: Choice): string[] {
    if (code) return [`cells such as ${quote(code)} start with a zero, so they are codes, not numbers.`];
    if (good === 0 || good < countCells(bad)) return [];
    return [`not read as ${notation.type}s, because it also has ${nameCells(bad)}.`];
  }

  private finishLevels(remarks: string[], type?: 'category' | 'text'): BuiltColumn {
    const { name, missing } = this.plan;
    this.keepTyped(missing.isMissing);
    const column = buildLevelColumn(
      name,
      this.cells,
      this.data.subarray(0, this.rows),
      missing.isMissing,
      type,
    );
    const doubts = missing.isMissing('NA') ? codeDoubts(name, column.levels, this.cells) : [];
    return { ...this.built(column, remarks, missing.isMissing), doubts };
  }

  private built(column: Column, remarks: string[], isMissing: (text: string) => boolean) {
    return {
      column: { ...column, ...this.typed.finish() },
      missingWords: this.cells.map(({ text }) => text).filter((text) => text !== '' && isMissing(text)),
      name: column.name,
      remarks,
    };
  }
}
