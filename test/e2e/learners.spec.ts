import { expect, test } from './support/fixture';
import { fact, openSample, settledScore, showScreen } from './support/window';

const chooseModel = (page, name) =>
  page.getByRole('combobox', { name: 'Model', exact: true }).selectOption(name);

test('the perceptron draws its mistakes, and one class is scored by the share flagged', async ({
  mercer: { page },
}) => {
  await openSample(page, 'Circles');
  await chooseModel(page, 'perceptron');
  expect(await settledScore(page)).toBeGreaterThan(90);
  await expect(page.getByRole('img', { name: /in the first epoch/ })).toBeVisible();

  await showScreen(page, 'Data');
  await page.getByRole('combobox', { name: 'Task' }).selectOption('one-class');
  await showScreen(page, 'Fit');
  await expect(page.getByRole('status', { name: /share flagged/i })).toBeVisible();
  expect(await settledScore(page)).toBeLessThan(25);
  await expect(fact(page, 'Support vectors')).toHaveText(/\d/);
});
