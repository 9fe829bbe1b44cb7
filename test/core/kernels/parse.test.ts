import fc from 'fast-check';
import { expect, it } from 'vitest';
import { printKernel } from '@core/kernels/expression';
import { parseNumber } from '@core/kernels/parameter';
import { MAX_DEPTH, parseKernel } from '@core/kernels/parse';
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
