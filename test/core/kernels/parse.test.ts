import fc from 'fast-check';
import katex from 'katex';
import { expect, it } from 'vitest';
import { printKernel } from '@core/kernels/expression';
import { parseNumber } from '@core/kernels/parameter';
import { KernelSyntaxError, MAX_DEPTH, parseKernel } from '@core/kernels/parse';
import { kernelTex } from '@core/kernels/tex';
import { MercerError } from '@core/runtime/errors';

it.each([
  ['linear', 'linear'],
  [' RBF ( 0.5 ) ', 'gaussian(gamma=0.5)'],
  ['gaussian(sigma=2)', 'gaussian(gamma=0.125)'],
  ['gaussian(gamma=1/16)', 'gaussian(gamma=0.0625)'],
  ['gaussian(gamma=2^-3)', 'gaussian(gamma=0.125)'],
  ['poly(2,1e-1,0)', 'poly(degree=2,gamma=0.1,c=0)'],
  ['2*gaussian*3*linear+linear^2', '6*gaussian*linear+linear^2'],
  ['(linear+gaussian())^2*poly', '(linear+gaussian)^2*poly'],
  ['linear(on=a)+gaussian(on=[größe,"b \\"c\\""])', 'linear(on=a)+gaussian(on=["größe","b \\"c\\""])'],
])('reads %s', (text, printed) => {
  expect(printKernel(parseKernel(text))).toBe(printed);
  expect(parseKernel(printed)).toEqual(parseKernel(text));
});

it.each([
  ['', /character 1: Expected the name of a kernel but found the end/],
  ['linear+gauss', /character 8: There is no kernel "gauss"/],
  ['gaussian(gamma=-1)', /character 16: gamma must be a number above 0, not -1/],
  ['gaussian(gamma=1,sigma=1)', /gamma is given twice/],
  ['gaussian(width=1)', /no parameter "width". It takes gamma or sigma, on/],
  ['gaussian(1,2)', /too many values/],
  ['gaussian(sigma=1e-200)', /gamma must be/],
  ['poly(degree=2.5)', /degree must be a whole number/],
  ['linear^0', /A power must be/],
  ['-2*linear', /A multiple must be/],
  ['3', /must multiply a kernel/],
  ['linear-linear', /character 7: Expected "\+", "\*" or the end/],
  ['gaussian(0.5', /Expected "\)"/],
  ['('.repeat(100_000), new RegExp(`at most ${MAX_DEPTH} deep`)],
  ['normalize('.repeat(100_000), new RegExp(`at most ${MAX_DEPTH} deep`)],
  ['matern(nu=2)', /nu must be one of 0.5, 1.5, 2.5/],
  ['linear(on=[a,b],widths=[1])', /1 width for 2 columns/],
  ['linear+'.repeat(1000), /at most 256 terms/],
])('refuses case %#', (text, message) => {
  expect(() => parseKernel(text)).toThrow(message);
});

it('answers any text with a kernel that prints and reads back, or a short message', () => {
  const pieces = ['linear', 'poly', 'rbf', 'gamma=', 'on=', '2', '.5', 'a', '"', ...'()[],+*^ '];
  const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 9 }), (parts) => {
    let printed;
    try {
      printed = printKernel(parseKernel(parts.join('')));
    } catch (error) {
      return error instanceof MercerError && error.message.length < 300;
    }
    return printKernel(parseKernel(printed)) === printed;
  });
  expect(fc.check(property, { seed: 1, numRuns: 20_000 }).failed).toBe(false);
});

it('reads typed numbers strictly', () => {
  expect(['1e-3', '1/4', '2^-2', 'inf', '−2'].map(parseNumber)).toEqual([0.001, 0.25, 0.25, Infinity, -2]);
  expect(['', '0x10', '1,5', '1/', 'x^0', '1/2/3'].map(parseNumber).every(Number.isNaN)).toBe(true);
});

it('gives the position of a fault as data', () => {
  expect(() => parseKernel('linear + gauss')).toThrow(
    expect.objectContaining({ kind: 'usage', position: 9 }),
  );
  expect(() => parseKernel('normalise(linear')).toThrow(expect.objectContaining({ position: 16 }));
});

const leaf = fc.constantFrom(
  'linear',
  'matern(2.5,1e-7)',
  'sigmoid(c=-1)',
  'rq(on=[a,"$\\\\}_"],widths=[1,1e21])',
);
const { expression } = fc.letrec<{ expression: string }>((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4 },
    leaf,
    fc.tuple(tie('expression'), fc.constantFrom('+', '*'), tie('expression')).map((parts) => parts.join('')),
    fc
      .tuple(fc.constantFrom('', '3*', 'normalize'), tie('expression'), fc.constantFrom('', '^2'))
      .map(([before, inner, after]) => `${before}(${inner})${after}`),
  ),
}));

it('prints any tree so that it reads back the same, and typesets it', () => {
  for (const text of fc.sample(expression, { seed: 2, numRuns: 150 })) {
    const tree = parseKernel(text);
    expect(parseKernel(printKernel(tree))).toEqual(tree);
    expect(katex.renderToString(kernelTex(tree), { strict: 'ignore' })).toContain('katex');
  }
});

it('answers a damaged expression with a kernel, or a position within it', () => {
  const damage = fc.tuple(expression, fc.nat(), fc.nat(3), fc.string({ unit: 'binary-ascii', maxLength: 2 }));
  for (const [whole, at, cut, added] of fc.sample(damage, { seed: 3, numRuns: 3000 })) {
    const text = whole.slice(0, at % whole.length) + added + whole.slice((at % whole.length) + cut);
    let tree;
    try {
      tree = parseKernel(text);
    } catch (error) {
      expect(error instanceof KernelSyntaxError && error.position <= text.length, text).toBe(true);
      continue;
    }
    expect(parseKernel(printKernel(tree))).toEqual(tree);
  }
});
