import { quoteList } from '../runtime/wording';

export const defaultName = (column: number): string => `column_${column + 1}`;

export const isDefaultName = (name: string): boolean => /^column_[1-9]\d*$/.test(name);

/** Fills in blank names and numbers repeated ones, never taking a name that the file itself uses. */
export function uniqueNames(header: string[]): { names: string[]; warnings: string[] } {
  const typed = header.map((name) => name.replace(/\s*\n\s*/g, ' '));
  const taken = new Set(typed);
  const lastSuffix = new Map<string, number>();
  const renamed: string[] = [];
  const names = typed.map((name, column) => {
    if (name !== '' && !lastSuffix.has(name)) {
      lastSuffix.set(name, 1);
      return name;
    }
    const base = name || defaultName(column);
    let suffix = lastSuffix.get(base) ?? 1;
    let unique = base;
    while (taken.has(unique)) unique = `${base}_${++suffix}`;
    taken.add(unique);
    if (name === '') return unique;
    lastSuffix.set(name, suffix);
    renamed.push(unique);
    return unique;
  });
  const notice = `Some names are repeated, so later columns were renamed: ${quoteList(renamed)}.`;
  return { names, warnings: renamed.length > 0 ? [notice] : [] };
}
