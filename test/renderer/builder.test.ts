import katex from 'katex';
import { expect, test } from 'vitest';
import { familyOf, kernelFamilies } from '@core/kernels/catalog';
import { printKernel } from '@core/kernels/expression';
import { parseKernel } from '@core/kernels/parse';
import { joined, toCard, withPart, wrap } from '../../src-renderer/settings/builder/tree';
import {
  columnsOf,
  newTerm,
  withColumns,
  withKernelColumns,
} from '../../src-renderer/settings/kernel-columns';

const summary = {
  columns: [
    { name: 'id', type: 'text', distinct: 90, leftOut: 'identifier' },
    { name: 'edges', type: 'text', distinct: 80, holds: 'edges', leftOut: 'free text' },
    { name: 'node_labels', type: 'text', distinct: 85, leftOut: 'free text' },
    { name: 'a', type: 'number', distinct: 9 },
    { name: 'kind', type: 'category', distinct: 3 },
    { name: 'y', type: 'category', distinct: 2 },
  ],
};
const problem = { target: 'y', features: ['a', 'kind'], task: 'classification' };
const columns = columnsOf(summary, problem);
const chosen = (family) => printKernel(newTerm(familyOf({ family }), columns));

test('every family’s formula is valid TeX', () => {
  for (const { tex } of kernelFamilies)
    expect(katex.renderToString(tex, { strict: false })).toContain('<math');
});

test('a new term reads the columns that suit it', () => {
  expect(chosen('gaussian')).toBe('gaussian');
  expect(chosen('wl')).toBe('wl(on=edges,labels=node_labels)');
  expect(chosen('circle')).toBe('circle(on=a)');
});

test('a kernel brings its columns in, and they leave with it', () => {
  const withGraphs = withKernelColumns(problem, summary, chosen('wl'));
  expect(withGraphs.features).toEqual(['edges', 'node_labels', 'a', 'kind']);
  expect(withKernelColumns(withGraphs, summary, 'linear', chosen('wl'))).toEqual(problem);
  expect(withKernelColumns(problem, summary, 'linear(on=y)')).toBe(problem);
});

test('widths stay with their columns', () => {
  const term = parseKernel('gaussian(on=[a,b],widths=[2,3])');
  expect(printKernel(withColumns(term, ['b', 'c'], columns))).toBe('gaussian(on=[b,c],widths=[3,1])');
});

test('cards join, part and wrap without needless brackets', () => {
  const [sum, poly] = [parseKernel('linear+gaussian'), parseKernel('poly')];
  expect(printKernel(withPart(sum, 0, joined('sum', sum.parts[0], poly)))).toBe('linear+poly+gaussian');
  expect(printKernel(joined('product', sum, poly))).toBe('(linear+gaussian)*poly');
  expect(printKernel(withPart(sum, 0, null))).toBe('gaussian');
  expect(printKernel(wrap(poly, toCard(parseKernel('2*normalize(linear)^3')).wrappers))).toBe(
    '2*normalize(poly)^3',
  );
});
