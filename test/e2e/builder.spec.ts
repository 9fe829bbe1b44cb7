import { expect, test } from './support/fixture';
import { openSample, settledScore, typeSetting, writeTable } from './support/window';

async function pick(page, name) {
  await page.getByRole('textbox', { name: 'Search the kernels' }).fill(name);
  await page.keyboard.press('Enter');
}

test('the cards and the expression stay in step, and a kernel on text finds its column', async ({
  mercer,
}) => {
  const { page } = mercer;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const expression = page.getByRole('textbox', { name: 'Kernel expression' });
  await openSample(page, 'Moons');
  await button('Open builder').press('Enter');
  await button('Combine term 1').press('Enter');
  await button('Add a kernel…').press('Enter');
  await pick(page, 'matern');
  await expect(expression).toHaveValue('gaussian+matern');
  await expect(page.getByRole('button', { name: /^Kernel of term 2/ })).toBeFocused();
  await button('Combine term 2').press('Enter');
  await button('Multiply by a number').press('Enter');
  await typeSetting(page, 'Multiple', '3');
  await expect(expression).toHaveValue('gaussian+3*matern');
  await expect(page.locator('annotation')).toContainText(String.raw`k_{1} + 3\, k_{2}`);
  expect(await settledScore(page)).toBeGreaterThan(90);

  await typeSetting(page, 'Kernel expression', 'linear+poly(degree=2))');
  await expect(page.getByRole('alert')).toContainText('character 22');
  await expect(page.locator('mark')).toHaveText(')');
  await typeSetting(page, 'Kernel expression', 'normalize(linear)*gaussian(on=[x,y],widths=[1,4])');
  await expect(page.getByRole('textbox', { name: 'Width of y' })).toHaveValue('4');
  await button('Remove term 1').press('Enter');
  await expect(expression).toHaveValue('gaussian(on=[x,y],widths=[1,4])');
  await button('Undo').click();
  await expect(page.getByText('Normalised')).toBeVisible();

  const row = (n) =>
    `${n % 7},note number ${n} says that it is ${n % 2 ? 'wonderful' : 'dreadful'} today,${n % 2}`;
  await mercer.openFile(writeTable('notes.csv', 'day,the note,liked', 120, row));
  await button('Don’t save').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('notes.csv');
  await button('More kernels…').click();
  await pick(page, 'spectrum');
  await expect(button('Columns: the note')).toBeVisible();
  expect(await settledScore(page)).toBe(100);
});
