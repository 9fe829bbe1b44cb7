import { dataError } from '../../runtime/errors';
import type { ReadChoices } from '../choices';
import type { Progress, TableSource } from '../source';
import { openText } from '../text';
import { sampleText } from '../text-sample';
import { openDelimited } from './delimited';
import type { Grid } from './grid';
import { isLibsvm, openLibsvm } from './libsvm';

/** Text that would be misread as delimited. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^@relation\s[^]*^@attribute\s/im, 'an ARFF file'],
  [/^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:|^\s*\[\s*\[/, 'JSON'],
  [/^\s*<(\?xml|!doctype|html|table)\b/i, 'a web page or XML'],
];

/** Tells a file's format by its contents, never by its name. */
export function openGrid(source: TableSource, choices: ReadChoices = {}, onProgress?: Progress): Grid {
  const file = openText(source, onProgress, choices.encoding);
  const sample = sampleText(file);
  if (!/[^\s,;|]/.test(sample)) throw dataError(`${file.name} is empty.`);
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(sample));
  if (other) {
    throw dataError(`${file.name} is ${other[1]}, which Mercer does not read. Save the table as CSV.`);
  }
  return isLibsvm(sample) ? openLibsvm(file, onProgress) : openDelimited(file, sample, choices);
}
