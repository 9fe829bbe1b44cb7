/** What the Python and JavaScript exports share: a header, the model as data, and fixed code that reads it. */
import { bindInputs, type Kernel } from '../../kernels/bind';
import { familyOf } from '../../kernels/catalog';
import { kernelTerms, mapTerms } from '../../kernels/expression';
import type { KernelFamily } from '../../kernels/family';
import { parseKernel } from '../../kernels/parse';
import { scoreThreshold } from '../../learners/decide';
import type { Model } from '../../learners/model';
import { isTargetLogged } from '../../learners/problem';
import { numbersOf } from '../../preprocess/encode';
import type { Job } from '../../runtime/job';
import { counted } from '../../runtime/wording';
import type { ExportFormat } from '../format';
import { missingCodes } from '../missing-codes';
import { provenance } from '../provenance';
import { checkRows } from './check-rows';
import { headerLines } from './header';
import { KERNEL_SNIPPETS } from './kernel-snippets';
import { escapeUnsafe, literal, type ArrayWriter, type Syntax } from './literal';

/** At about 20 characters each, more would pass the longest string that Node can load. */
const MOST_NUMBERS = 20_000_000;

export interface Language extends Syntax, Pick<ExportFormat, 'label' | 'description' | 'extension'> {
  name: 'python' | 'js';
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
  /** An entry in the table of kernel functions. */
  writeKernel: (family: string, parameters: string[], expression: string) => string;
}

type Constant = [name: string, comment: string, value: unknown];

function kernelOf({ machine, settings, problem }: Model): Kernel | null {
  if (!machine.vectors) return null;
  const { kernel } = bindInputs(parseKernel(settings.kernel), problem.features);
  return mapTerms(kernel, (term) => {
    const { kind, parameters, input, view } = term;
    return { kind, family: familyOf(term).name, parameters, input, view };
  });
}

const familiesOf = (kernel: Kernel | null): KernelFamily[] =>
  kernel ? [...new Set(kernelTerms(kernel).map(familyOf))] : [];

function obstacle(model: Model): string | null {
  const unwritten = familiesOf(kernelOf(model)).find(({ name }) => !(name in KERNEL_SNIPPETS));
  if (unwritten) return `A script cannot compute the ${unwritten.label} kernel.`;
  const { vectors, outputs } = model.machine;
  const stored = vectors ? vectors.inputs.reduce((sum, { width }) => sum + width * vectors.rows, 0) : 0;
  const numbers = outputs.reduce((sum, { weights }) => sum + 2 * weights.length, stored);
  if (numbers <= MOST_NUMBERS) return null;
  return `It holds ${counted(numbers, 'number')}, and a script can hold ${counted(MOST_NUMBERS, 'number')}.`;
}

const threshold = (model: Model): number =>
  model.calibration ? (model.settings.threshold ?? 0.5) : scoreThreshold(model);

function description(model: Model, kernel: Kernel | null): Constant[] {
  const { encoder, classes, machine } = model;
  const places = new Map(encoder.columns.map(({ name }, at) => [name, at]));
  const columns = encoder.columns.map((column) => {
    if (!('median' in column)) return column;
    const { name, type, log, median, centre, factor } = column;
    return { name, type, ...(log && { log }), median, centre, factor };
  });
  const inputs = encoder.inputs.map(({ form, columns }) => ({
    scaled: form === 'scaled',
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

function learned(job: Job, model: Model): Constant[] {
  const { machine, calibration } = model;
  const vectors = (machine.vectors?.inputs ?? []).map((input) => ({
    width: input.width,
    values: numbersOf(input),
  }));
  return [
    ['CHECKS', "Made-up rows, with Mercer's own predictions.", checkRows(job, model)],
    ['SIGMOIDS', 'For each output, its log-odds are slope * score + offset.', calibration?.sigmoids ?? null],
    ['OUTPUTS', 'Each score is bias + the sum of weights[t] * basis[indices[t]].', machine.outputs],
    ['VECTORS', 'For each of the INPUTS, the stored training rows, encoded, one after another.', vectors],
  ];
}

function writeScript(language: Language, job: Job, model: Model, version: string): string {
  const { comment, indent, declare } = language;
  const remark = (text: string) => `${comment} ${escapeUnsafe(text, language)}`.trimEnd();
  const constant = ([name, note, value]: Constant) =>
    `${remark(note)}\n${declare(name, literal(value, language, language.writeArray))}`;
  const about = provenance(model, version);
  const kernel = kernelOf(model);
  const functions = familiesOf(kernel).map(({ name, parameters }) => {
    const names = parameters.map((parameter) => parameter.name);
    return `\n${indent}${language.writeKernel(name, names, KERNEL_SNIPPETS[name][language.name])},`;
  });
  // Python looks for an encoding in the first two lines, so they hold none of the user's text.
  const header = ['A model exported from Mercer.', '', ...headerLines(about), '', ...language.usage];
  const sections = [
    [header.map(remark).join('\n'), ...language.imports].join('\n\n'),
    [
      constant(['ABOUT', 'The header, as data.', about]),
      ...description(model, kernel).map(constant),
      declare('FAMILIES', `{${functions.join('')}${kernel ? '\n' : ''}}`),
    ].join('\n\n'),
    ...language.code.map((section) => section.trim()),
    learned(job, model).map(constant).join('\n\n'),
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
