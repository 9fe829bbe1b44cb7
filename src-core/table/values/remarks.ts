/** What to tell the user about the notation chosen for a column. */
import { dataError } from '../../runtime/errors';
import { counted, quote } from '../../runtime/wording';
import { type Choice, countCells, type DistinctCell } from './choose';
import { reads } from './notations';
import { hasUnitSign } from './numbers';

const CELLS_NAMED = 3;

export function nameCells(cells: DistinctCell[]): string {
  const named = cells.slice(0, CELLS_NAMED).map(({ text, line }) => `${quote(text)} on line ${line}`);
  return named.join(', ') + (countCells(cells) > named.length ? ' and others' : '');
}

export const isUnfit = ({ fits, bad }: Choice): boolean => !fits && bad.length > 0;

/** For a column whose type is given. */
export function checkFit(fileName: string, name: string, choice: Choice): void {
  if (!isUnfit(choice)) return;
  const { notation, bad } = choice;
  throw dataError(
    `${fileName}: column ${quote(name)} must hold ${notation.type}s, but has ${nameCells(bad)}.`,
  );
}

export function valueRemarks({ notation, bad, assumption }: Choice, cells: DistinctCell[]): string[] {
  const { type } = notation;
  const remarks = assumption ? [assumption] : [];
  if (bad.length > 0) {
    const amount = counted(
      countCells(bad),
      `cell that is not a ${type} is`,
      `cells that are not ${type}s are`,
    );
    remarks.push(`${amount} treated as missing: ${nameCells(bad)}.`);
  }
  const signed = cells.find(({ text }) => hasUnitSign(text) && reads(notation, text));
  if (signed) remarks.push(`units were dropped, so ${quote(signed.text)} is ${notation.read(signed.text)}.`);
  return remarks;
}
