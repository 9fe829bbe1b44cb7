/** LIBSVM's sparse format: `label index:value index:value ...`, where a feature left out is zero. */
import { dataError } from '../../runtime/errors';
import { quote } from '../../runtime/wording';
import { checkLimit } from '../limits';
import type { Progress } from '../source';
import type { TextFile } from '../text';
import { type Grid, inBatches } from './grid';

const LABEL = 'label';
const PAIR = /^\d+:[^:]+$/;

const tokensOf = (line: string): string[] =>
  line
    .split('#', 1)[0]
    .split(/\s+/)
    .filter((token) => token !== '' && !token.startsWith('qid:'));

/** Most lines must fit, so that one damaged line is reported and does not change the format. */
export function isLibsvm(sample: string): boolean {
  const lines = sample.split('\n').map(tokensOf);
  const isPair = (token: string): boolean => PAIR.test(token) && Number.isFinite(Number(token.split(':')[1]));
  const fits = ([label, ...pairs]: string[]): boolean => !/[,;|:]/.test(label) && pairs.every(isPair);
  const long = lines.filter((tokens) => tokens.length > 1);
  const first = lines.find((tokens) => tokens.length > 0);
  const startsWithRow = first !== undefined && fits(first) && (first.length > 1 || !Number.isNaN(+first[0]));
  return startsWithRow && long.filter(fits).length > long.length / 2;
}

interface SparseRow {
  line: number;
  label: string;
  features: Map<number, string>;
}

function* sparseRows(file: TextFile, onProgress?: Progress): Generator<SparseRow> {
  let line = 0;
  const fault = (cause: string): Error => dataError(`${file.name}, line ${line}: ${cause}.`);
  for (const chunk of file.chunks(onProgress)) {
    for (const text of chunk.slice(0, -1).split('\n')) {
      line++;
      const [label, ...pairs] = tokensOf(text);
      if (label === undefined) continue;
      if (label.includes(':')) throw fault("the label is missing; LIBSVM's format puts it first");
      const features = new Map<number, string>();
      for (const pair of pairs) {
        if (!PAIR.test(pair)) throw fault(`${quote(pair)} is not index:value, as LIBSVM's format requires`);
        const colon = pair.indexOf(':');
        const index = Number(pair.slice(0, colon));
        if (features.has(index)) throw fault(`feature ${index} is given twice`);
        features.set(index, pair.slice(colon + 1));
      }
      yield { line, label, features };
    }
  }
}

export function openLibsvm(file: TextFile, onProgress?: Progress): Grid {
  // Features count from 1, but scikit-learn writes them from 0.
  let first = 1;
  let last = 0;
  for (const { features } of sparseRows(file, onProgress && (() => onProgress(1)))) {
    for (const index of features.keys()) {
      first = Math.min(first, index);
      last = Math.max(last, index);
    }
  }
  const width = last - first + 2;
  checkLimit(file.name, 'column', width);
  function* denseRows(progress?: Progress) {
    for (const { line, label, features } of sparseRows(file, progress)) {
      const cells = new Array<string>(width).fill('0');
      cells[0] = label;
      for (const [index, value] of features) cells[index - first + 1] = value;
      yield { cells, line };
    }
  }
  return {
    header: [LABEL, ...Array.from({ length: width - 1 }, (_, at) => `feature_${first + at}`)],
    capacity: file.lineCount,
    locale: { decimalMark: '.', continental: false },
    reading: { format: 'libsvm', doubts: [] },
    pointNumbers: new Array<boolean>(width).fill(true),
    target: LABEL,
    impliesZeros: (name) => /^feature_\d+$/.test(name),
    warnings: () => file.warnings,
    batches: (progress) => inBatches(denseRows(progress)),
  };
}
