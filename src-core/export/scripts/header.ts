import { findLearner } from '../../learners/catalog';
import { counted } from '../../runtime/wording';
import type { Provenance } from '../provenance';
import { fillLines } from './literal';

const LABEL_WIDTH = 12;
const TEXT_WIDTH = 94;

const quoted = (text: string) => JSON.stringify(text);
const listed = (items: string[]) => items.map((item, at) => (at < items.length - 1 ? `${item},` : item));
const words = (text: string) => text.split(' ');

/** Lines that say where a model came from. They hold the user's text, so the caller escapes them. */
export function headerLines(about: Provenance): string[] {
  const { trainedOn, settings, validation, storedRows } = about;
  const {
    file,
    rows,
    rowsWithoutTarget,
    rowsExcluded,
    target,
    task,
    features,
    logs = [],
    classes,
  } = trainedOn;
  const leftOut = rowsWithoutTarget > 0 ? ` (${rowsWithoutTarget} more had no target)` : '';
  const scores = Object.entries(validation?.metrics ?? {}).flatMap(([name, value]) =>
    value === null ? [] : `${name} ${Number(value.toPrecision(4))}`,
  );
  const privacy = `This file contains ${counted(storedRows, 'training row')}. Share it as you would the data.`;
  const fields: [label: string, items: string[]][] = [
    ['Model', [`${findLearner(String(settings.model)).label}, for ${task}`]],
    ['Trained on', [`${counted(rows, 'row')} of ${quoted(file)}${leftOut}`]],
    ['Left out', rowsExcluded ? [`${counted(rowsExcluded, 'more row')}, by choice`] : []],
    ['Target', [quoted(target)]],
    ['Classes', listed(classes.map(quoted))],
    ['Features', listed(features.map(quoted))],
    ['Logarithms', listed(logs.map(quoted))],
    ['Settings', listed(Object.entries(settings).map(([name, value]) => `${name}=${value}`))],
    ['Score', validation ? [...words(`${validation.method}:`), ...listed(scores)] : ['not validated']],
    ['Warning', about.converged ? [] : ['The fit has not converged.']],
    ...about.warnings.map((warning): [string, string[]] => ['Warning', words(warning)]),
    ['Privacy', storedRows > 0 ? [privacy] : []],
    ['Made by', [about.madeBy]],
  ];
  return fields.flatMap(([label, items]) =>
    fillLines(items, TEXT_WIDTH).map((line, at) => (at === 0 ? label : '').padEnd(LABEL_WIDTH) + line),
  );
}
