import { dataError } from '../../runtime/errors';
import type { ReadChoices } from '../choices';
import type { Progress, TableSource } from '../source';
import { openText, type TextFile } from '../text';
import { openDelimited } from './delimited';
import type { Grid } from './grid';
import { isLibsvm, openLibsvm } from './libsvm';

const SAMPLE_LINES = 300;
const SAMPLE_COMMENTS = 5000;
const SAMPLE_CHARACTERS = 1 << 20;

/** Text that would be misread as delimited. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^@relation\s[^]*^@attribute\s/im, 'an ARFF file'],
  [/^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:|^\s*\[\s*\[/, 'JSON'],
  [/^\s*<(\?xml|!doctype|html|table)\b/i, 'a web page or XML'],
];

/** The first lines, from which the format and the layout are guessed. */
function sampleText(file: TextFile): string {
  const lines: string[] = [];
  let filled = 0;
  let comments = 0;
  let characters = 0;
  for (const chunk of file.chunks()) {
    for (const line of chunk.slice(0, -1).split('\n')) {
      lines.push(line, '\n');
      characters += line.length;
      if (/^[\s,;|]*[^\s,;|#]/.test(line)) filled++;
      else if (line.includes('#')) comments++;
      if (
        filled >= SAMPLE_LINES ||
        comments >= SAMPLE_COMMENTS ||
        (characters > SAMPLE_CHARACTERS && filled >= 10)
      )
        return lines.join('');
    }
  }
  return lines.join('');
}

/** Tells a file's format by its contents, never by its name. */
export function openGrid(source: TableSource, choices: ReadChoices = {}, onProgress?: Progress): Grid {
  const file = openText(source, onProgress);
  const sample = sampleText(file);
  if (!/[^\s,;|]/.test(sample)) throw dataError(`${file.name} is empty.`);
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(sample));
  if (other) {
    throw dataError(`${file.name} is ${other[1]}, which Mercer does not read. Save the table as CSV.`);
  }
  return isLibsvm(sample) ? openLibsvm(file, onProgress) : openDelimited(file, sample, choices.header === false);
}
