import { expect, test } from './support/fixture';
import { picture, showScreen, writeTable } from './support/window';

const ring = (n) => [Math.cos, Math.sin].map((wave) => ((1 + 2 * (n % 2)) * wave(n)).toFixed(3));

test('kernel PCA maps a model on Fit, and the rows on Data with any kernel', async ({ mercer }) => {
  const { page, openFile } = mercer;
  const map = page.getByRole('img', { name: /^Kernel PCA map/ });
  await openFile(writeTable('rings.csv', 'a,b,ring', 60, (n) => `${ring(n)},${n % 2 ? 'outer' : 'inner'}`));
  await expect(picture(page)).toBeVisible();
  await page.getByRole('combobox', { name: 'X axis' }).selectOption({ label: 'Kernel PCA' });
  await expect(map).toHaveAccessibleName(/60 rows, \d+ support vectors and 0 errors/);
  await expect(page.getByText('so no boundary is drawn')).toBeVisible();

  await showScreen(page, 'Data');
  await page.getByRole('tab', { name: 'Kernel PCA' }).click();
  await expect(map).toHaveAccessibleName(/60 rows, coloured by ring/);
  await map.press('ArrowRight');
  await expect(page.getByRole('tooltip')).toHaveText(/Row \d+\s*Actual\s*(inner|outer)/);

  const expression = page.getByRole('textbox', { name: 'Kernel expression' });
  await expression.fill('sigmoid(gamma=2,c=1)');
  await expression.press('Enter');
  await expect(page.getByText('not positive definite here')).toBeVisible();
});
