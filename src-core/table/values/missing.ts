/** Both tests take a trimmed cell. */
const EVERYWHERE = new Set(['', 'NA', '#N/A', 'NaN', '?']);

/** These can be levels ("None" as a degree of pain), so they are missing only among numbers and dates. */
const AMONG_NUMBERS = new Set([
  ...[
    'na',
    'n/a',
    'n.a.',
    '#n/a',
    '#na',
    '<na>',
    'nan',
    '-nan',
    'nat',
    'none',
    'null',
    'nil',
    'missing',
    '\\n',
  ],
  ...['-', '--', '---', '–', '—', '.', '..', '#null!', '#div/0!', '#value!', '#num!'],
]);

export const isMissingEverywhere = (cell: string): boolean => EVERYWHERE.has(cell);

export const isMissingInNumbers = (cell: string): boolean =>
  EVERYWHERE.has(cell) || (cell.length < 8 && AMONG_NUMBERS.has(cell.toLowerCase()));
