/** What to tell the user about the notation chosen for a column. */
import { dataError } from '../../runtime/errors';
import { counted, quote } from '../../runtime/wording';
import type { Doubt } from '../choices';
import { type Choice, countCells, type DistinctCell } from './choose';
import { MISSING_WORDS } from './missing';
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

/** For a column whose type the user chose: any number of bad cells will do, but not all of them. */
export function checkChosenType(fileName: string, name: string, choice: Choice): void {
  if (choice.good === 0) checkFit(fileName, name, choice);
}

export const aboutColumn = (name: string, remark: string): string => `Column ${quote(name)}: ${remark}`;

export function valueDoubts(name: string, { assumption }: Choice): Doubt[] {
  if (!assumption?.other) return [];
  const { remark, other } = assumption;
  return [
    {
      message: aboutColumn(name, remark),
      other: { label: `Read with ${other.name}`, choices: other.choices },
    },
  ];
}

/** NA is also Namibia and North America. */
export function codeDoubts(name: string, levels: string[], cells: DistinctCell[]): Doubt[] {
  const cell = cells.find(({ text }) => text === 'NA');
  if (!cell) return [];
  const codes = levels.filter((level) => /^[A-Z]{2}$/.test(level));
  if (codes.length < 2 || codes.length <= levels.length / 2) return [];
  const remark = `"NA" (line ${cell.line}) was read as missing, but could be a code like ${quote(codes[0])}.`;
  const missing = MISSING_WORDS.filter((word) => word !== 'NA');
  return [
    { message: aboutColumn(name, remark), other: { label: 'Read NA as a code', choices: { missing } } },
  ];
}

export function valueRemarks(
  { notation, bad, assumption, objection }: Choice,
  cells: DistinctCell[],
): string[] {
  const { type } = notation;
  const remarks = objection ? [objection] : [];
  if (assumption && !assumption.other) remarks.push(assumption.remark);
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
