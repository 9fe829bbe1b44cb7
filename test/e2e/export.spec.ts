import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { findPython } from '../support/programs';
import { expect, test } from './support/fixture';
import { CLI, LINE_CSV } from './support/paths';
import { settledScore, writeTable } from './support/window';

const dialog = (page) => page.getByRole('dialog', { name: 'Export model' });

async function openDialog(page) {
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByText('Export model…').click();
  await expect(dialog(page).getByRole('radio', { name: 'Python' })).toBeChecked();
}

async function exportAs({ page, saveTo }, label) {
  await openDialog(page);
  await dialog(page).getByRole('radio', { name: label }).check();
  const path = await saveTo(() => dialog(page).getByRole('button', { name: 'Export…' }).click());
  await expect(dialog(page)).toBeHidden();
  return path;
}

const predictions = (program, ...args) =>
  Papa.parse(execFileSync(program, args, { encoding: 'utf8' }).trim(), { header: true }).data.map(
    ({ prediction, score }) => [prediction, Number(score).toFixed(8)],
  );

test("scripts exported from the window carry the score, and give Mercer's predictions", async ({
  mercer,
}) => {
  const { page } = mercer;
  const data = writeTable('birds.csv', 'mass,island,kind', 60, (row) => {
    const mass = row % 11 === 0 ? 'NA' : 3000 + 900 * (row % 2) + 7 * row;
    return `${mass},${['Dream', 'Biscoe', ''][row % 3]},${row % 2 ? 'large' : 'small'}`;
  });
  await mercer.openFile(data);
  const accuracy = await settledScore(page);

  await openDialog(page);
  await expect(dialog(page).getByRole('status')).toContainText(`Accuracy ${accuracy}`);
  await expect(dialog(page)).toContainText('Kernel models contain training rows');
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();

  const saved = test.info().outputPath('model.json');
  execFileSync(process.execPath, [CLI, 'fit', data, '--out', saved]);
  const expected = predictions(process.execPath, CLI, 'predict', saved, data);
  for (const [label, program] of [
    ['JavaScript', process.execPath],
    ['Python', findPython()],
  ]) {
    const script = await exportAs(mercer, label);
    expect(readFileSync(script, 'utf8')).toMatch(/Score .*cross-validation.*accuracy/);
    if (program) expect(predictions(program, script, data)).toEqual(expected);
  }
});

test('a format that cannot express the model is disabled, with the reason', async ({ mercer }) => {
  const { page } = mercer;
  await mercer.openFile(LINE_CSV);
  await settledScore(page);
  await page.getByRole('combobox', { name: 'Model', exact: true }).selectOption('ridge');
  await settledScore(page);
  await openDialog(page);
  const libsvm = dialog(page).getByRole('radio', { name: 'LIBSVM' });
  await expect(libsvm).toBeDisabled();
  await expect(libsvm).toHaveAccessibleDescription(/^Not for this model\. \w/);
  await expect(dialog(page)).not.toContainText('training rows');
});

test('the ES module runs in a browser @chromium', async ({ mercer, sharedBrowser }) => {
  test.skip(!sharedBrowser, "Electron's window may not load other pages.");
  await mercer.openFile(LINE_CSV);
  await settledScore(mercer.page);
  const source = readFileSync(await exportAs(mercer, 'JavaScript'), 'utf8');
  const page = await sharedBrowser.newPage();
  await page.setContent(`<script type="module">${source}\ndocument.title = check();</script>`);
  await expect(page).toHaveTitle('6');
  expect(await page.pageErrors()).toEqual([]);
  await page.close();
});
