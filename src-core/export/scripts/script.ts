/** What the Python and JavaScript exports share: a header, the model as data, and the code that reads it. */
import { hasProbabilities, scoreThreshold } from '../../learners/decide';
import { deviationsFor } from '../../learners/gp/normal';
import type { Model } from '../../learners/model';
import { isTargetLogged } from '../../learners/problem';
import { sum } from '../../linalg/vectors';
import type { Job } from '../../runtime/job';
import { counted } from '../../runtime/wording';
import type { ExportFormat } from '../format';
import { missingCodes } from '../missing-codes';
import { provenance } from '../provenance';
import { checkRows } from './check-rows';
import { headerLines } from './header';
import type { Library } from './library';
import { escapeUnsafe, literal, type ArrayWriter, type Syntax } from './literal';
import { kernelData, wiring, type Wire } from './wiring';

/** Characters, roughly. Stored text counts as so many numbers. */
const NUMBER_LENGTH = 20;
/** More would pass the longest string that Node can load. */
const MOST_NUMBERS = 20_000_000;

export interface Language extends Syntax, Pick<ExportFormat, 'label' | 'description' | 'extension'> {
  name: string;
  comment: string;
  /** Lines on how to run it. */
  usage: string[];
  imports: string[];
  /** The fixed code, a section each. */
  code: string[];
  ending: string;
  sectionGap: string;
  declare: (name: string, value: string) => string;
  writeArray: ArrayWriter;
  /** The code that only some models need. */
  library: Library;
  /** What the library calls a definition, given its name in snake case. */
  spell: (name: string) => string;
}

type Constant = [name: string, comment: string, value: unknown];

function obstacle(model: Model): string | null {
  const { vectors, outputs } = model.machine;
  const stored = sum(
    (vectors?.inputs ?? []).map((input) =>
      'cells' in input
        ? Math.ceil(sum(input.cells.map(({ length }) => length)) / NUMBER_LENGTH)
        : input.values.length,
    ),
  );
  const numbers = outputs.reduce((total, { weights }) => total + 2 * weights.length, stored);
  if (numbers <= MOST_NUMBERS) return null;
  return `It holds ${counted(numbers, 'number')}, and a script can hold ${counted(MOST_NUMBERS, 'number')}.`;
}

const threshold = (model: Model): number =>
  hasProbabilities(model) ? (model.settings.threshold ?? 0.5) : scoreThreshold(model);

function description(model: Model, kernel: object | null): Constant[] {
  const { encoder, classes, machine, intervals } = model;
  const places = new Map(encoder.columns.map(({ name }, at) => [name, at]));
  const columns = encoder.columns.map((column) => {
    if (!('median' in column)) return column;
    const { name, type, log, median, centre, factor } = column;
    return { name, type, ...(log && { log }), median, centre, factor };
  });
  const inputs = encoder.inputs.map(({ form, columns }) => ({
    form,
    columns: columns.map((name) => places.get(name)),
  }));
  return [
    ['CLASSES', 'Empty for regression.', classes],
    [
      'COLUMNS',
      'A number (or its log) becomes (x - centre) * factor, with the median if missing; a category one 0/1 a level.',
      columns,
    ],
    ['MISSING_CODES', 'Cells that are missing, besides the usual spellings.', missingCodes(model)],
    ['INPUTS', "The sets of COLUMNS that the kernel's terms read.", inputs],
    ['KERNEL', 'The kernel as a tree. Without one, the weights apply to the features themselves.', kernel],
    ['DECISION', 'How the outputs become a prediction.', machine.decision],
    [
      'LINK',
      'With "exp" the score is the logarithm of a mean count, and with "logit" log-odds.',
      machine.link ?? null,
    ],
    [
      'INTERVALS',
      "They should hold this level of new rows' targets.",
      intervals?.method === 'posterior'
        ? { ...intervals, deviations: deviationsFor(intervals.level) }
        : (intervals ?? null),
    ],
    [
      'LOG_TARGET',
      "Whether the score is the target's logarithm, so that the prediction is exp(score).",
      isTargetLogged(model.problem),
    ],
    [
      'THRESHOLD',
      'The second of two classes wins above this probability, or without any this score.',
      threshold(model),
    ],
  ];
}

function learned(job: Job, model: Model, tables: object[]): Constant[] {
  const { machine, calibration } = model;
  const vectors = (machine.vectors?.inputs ?? []).map((input) =>
    'cells' in input
      ? { width: input.width, cells: input.cells }
      : { width: input.width, values: input.values },
  );
  return [
    ['CHECKS', "Made-up rows, with Mercer's own predictions.", checkRows(job, model)],
    ['SIGMOIDS', 'For each output, its log-odds are slope * score + offset.', calibration?.sigmoids ?? null],
    ['OUTPUTS', 'Each score is bias + the sum of weights[t] * basis[indices[t]].', machine.outputs],
    ['TABLES', 'Arrays that a term of the KERNEL needs besides its parameters.', tables],
    ['VECTORS', 'For each of the INPUTS, the stored training rows, encoded, one after another.', vectors],
  ];
}

function writeScript(language: Language, job: Job, model: Model, version: string): string {
  const { comment, indent, declare, library, spell } = language;
  const remark = (text: string) => `${comment} ${escapeUnsafe(text, language)}`.trimEnd();
  const constant = ([name, note, value]: Constant) =>
    `${remark(note)}\n${declare(name, literal(value, language, language.writeArray))}`;
  const about = provenance(model, version);
  const { tree, tables } = kernelData(model);
  const wires = wiring(model, (name) => library.has(spell(name)));
  const used = wires.flatMap(([, , uses]) =>
    Array.isArray(uses) ? uses.map(([, name]) => name) : (uses ?? []),
  );
  const wire = ([name, note, uses]: Wire) => {
    if (!Array.isArray(uses)) return `${remark(note)}\n${declare(name, uses ? spell(uses) : language.null)}`;
    const entries = uses.map(([key, definition]) => `\n${indent}"${key}": ${spell(definition)},`);
    return `${remark(note)}\n${declare(name, `{${entries.join('')}${uses.length > 0 ? '\n' : ''}}`)}`;
  };
  // Python looks for an encoding in the first two lines, so they hold none of the user's text.
  const header = ['A model exported from Mercer.', '', ...headerLines(about), '', ...language.usage];
  const sections = [
    [header.map(remark).join('\n'), ...language.imports].join('\n\n'),
    [constant(['ABOUT', 'The header, as data.', about]), ...description(model, tree).map(constant)].join(
      '\n\n',
    ),
    ...language.code.map((section) => section.trim()),
    ...library.select(used.map(spell)),
    wires.map(wire).join('\n\n'),
    learned(job, model, tables).map(constant).join('\n\n'),
    language.ending,
  ];
  return `${sections.join(language.sectionGap)}\n`;
}

export function scriptFormat(language: Language): ExportFormat {
  const { name, label, description, extension } = language;
  return {
    name,
    label,
    description,
    extension,
    obstacle,
    write: (job, model, { version }) => [
      { suffix: '', bytes: new TextEncoder().encode(writeScript(language, job, model, version)) },
    ],
  };
}
