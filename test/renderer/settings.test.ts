import { expect, test } from 'vitest';
import { kernelFamilies } from '@core/kernels/catalog';
import { parameterProblem } from '@core/kernels/parameter';
import { parseKernel } from '@core/kernels/parse';
import { defaultSettings, learners } from '@core/learners/catalog';
import {
  resolvedKernelParameters,
  withKernelParameter,
  withLearner,
} from '../../src-renderer/settings/edits';
import { sliderScale } from '../../src-renderer/settings/slider-scale';

const svm = { ...defaultSettings('classification', 100), model: 'svm', kernel: 'gaussian' };

test.each([...kernelFamilies, ...learners].flatMap(({ parameters }) => parameters))(
  'every position of the $name slider is a valid value that returns to that position',
  (parameter) => {
    const { steps, value, position } = sliderScale(parameter);
    expect([value(0), value(steps)]).toEqual(parameter.range);
    for (let step = 0; step <= steps; step++) {
      expect(parameterProblem(parameter, value(step))).toBeUndefined();
      expect(position(value(step))).toBe(step);
    }
    const least = parameter.domain === 'real' ? -Infinity : 0;
    expect([position(least), position(Infinity)]).toEqual([0, steps]);
  },
);

test('editing one term of an expression leaves the others alone', () => {
  const edited = withKernelParameter(
    { ...svm, kernel: '2*gaussian(gamma=3)+poly(degree=2)' },
    1,
    'degree',
    4,
  );
  expect(parseKernel(edited.kernel)).toEqual(parseKernel('2*gaussian(gamma=3)+poly(degree=4)'));
});

test('a value that the user had set is never shown as the default', () => {
  const set = { ...svm, kernel: 'gaussian(gamma=7)' };
  expect(resolvedKernelParameters(svm, { asked: svm, resolved: set })).toEqual([{ gamma: 7 }]);
  expect(resolvedKernelParameters(svm, { asked: set, resolved: set })).toEqual([{}]);
});

test('another learner does not inherit parameters that it lacks', () => {
  expect(withLearner({ ...svm, parameters: { C: 3 } }, 'ridge').parameters).toEqual({});
});
