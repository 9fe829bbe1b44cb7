import { execFileSync } from 'node:child_process';
import { expect, test } from './support/fixture';
import { CLI } from './support/paths';
import { openSample, picture, settledScore, showScreen, typeSetting, writeTable } from './support/window';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const dialog = (page) => page.getByRole('dialog', { name: 'Import options' });
const doubt = (page) => page.getByRole('complementary', { name: 'Assumed about the file' });
const banner = (page) => page.getByRole('banner').first();
const firstRow = (page) => dialog(page).getByRole('row').nth(1).getByRole('cell');

test('the other reading is one click away, keeps the work, can be undone and is saved', async ({
  mercer,
}) => {
  const { page } = mercer;
  await mercer.openFile(writeTable('loads.tsv', 'x\tload', 20, (i) => `${i}\t${i + 1},${125 + i}`));
  await expect(picture(page)).toBeVisible();
  const assumed = await doubt(page).textContent();
  await typeSetting(page, 'λ', '0.01');
  await settledScore(page);
  await button(page, 'Keep this model').click();
  await showScreen(page, 'Tune');
  await page.getByRole('button', { name: /^Tune \d+ cells/ }).click();
  await expect(button(page, 'Up to date')).toBeVisible();
  await mercer.saveTo(() => mercer.menu('save-project'));
  await expect(banner(page)).not.toContainText('Unsaved');

  await doubt(page)
    .getByRole('button', { name: /^Read with/ })
    .click();
  await expect(doubt(page)).toBeHidden();
  await expect(banner(page)).toContainText('Unsaved');
  await expect(page.getByRole('button', { name: /^Tune \d+ cells/ })).toBeVisible();

  await button(page, 'Undo').click();
  await expect(doubt(page)).toHaveText(assumed);
  await expect(button(page, 'Up to date')).toBeVisible();
  await expect(banner(page)).not.toContainText('Unsaved');
  await button(page, 'Redo').click();
  await expect(doubt(page)).toBeHidden();
  await showScreen(page, 'Compare');
  await button(page, 'Copy command').click();
  await expect(page.getByText('Save the project first')).toBeVisible();
  await showScreen(page, 'Fit');
  await expect(page.getByRole('textbox', { name: 'λ', exact: true })).toHaveValue('0.01');
  await expect(button(page, 'Keep this model')).toBeHidden();

  const path = await mercer.saveTo(() => mercer.menu('save-project-as'));
  const reopened = await mercer.relaunch({ file: path });
  await expect(picture(reopened.page)).toBeVisible();
  await reopened.menu('import-options');
  await expect(dialog(reopened.page).getByLabel('Command-line flags')).toHaveText('--decimal comma');
  const results = execFileSync(process.execPath, [CLI, 'run', path], { encoding: 'utf8' });
  // Loads of 1 to 20 deviate by about 5.8; as first read, they are a thousand times that.
  expect(results).toMatch(/^RMSE .* [56]\.\d+$/m);
  expect(results).toMatch(/^D .*λ = 0\.01 /m);
});

test('a file that fails is mended in the preview, and the open work waits', async ({ mercer }) => {
  const { page } = mercer;
  await openSample(page, 'Moons');
  const path = writeTable('torn.csv', 'x,y\n1,2\n"3,4\nx,y', 12, (i) => `${i},${2 * i}`);
  await mercer.openFile(path);
  await expect(dialog(page).getByRole('alert')).toContainText('line 3');
  await expect(button(dialog(page), 'Open')).toBeDisabled();
  await button(dialog(page), 'Cancel').click();
  await expect(banner(page)).toContainText('moons.csv');

  await mercer.openFile(path);
  await dialog(page).getByRole('spinbutton', { name: 'Lines to skip' }).fill('3');
  await page.keyboard.press('Enter');
  await expect(firstRow(page)).toHaveText(['0', '0', '']);
  await dialog(page).getByLabel('Type of x').selectOption('category');
  await expect(dialog(page).getByLabel('Command-line flags')).toHaveText('--skip 3 --type x=category');
  await button(dialog(page), 'Open').click();
  await expect(dialog(page)).toBeHidden();
  await expect(banner(page)).toContainText('12 rows · predicting y');
});

test('pasted cells open as a table, except in a text box @chromium', async ({ mercer: { page } }) => {
  const paste = (target, text) =>
    target.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  const cells = (rows) =>
    ['dose\teffect', ...Array.from({ length: rows }, (_, i) => `${i}\t${i * i}`)].join('\r\n');

  await paste(page.locator('body'), cells(15));
  await expect(picture(page)).toHaveAccessibleName(/effect against dose, with 15 rows/);
  await expect(doubt(page)).toBeHidden();
  await paste(page.getByRole('textbox').first(), cells(9));
  await paste(page.locator('body'), 'a word');
  await expect(page.getByText('The clipboard holds no table')).toBeVisible();
  await expect(banner(page)).toContainText('15 rows');
});
