/** The parts of the window that several specs use. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from './fixture';

export const picture = (page) => page.getByRole('tabpanel').getByRole('img', { name: /regions|Fitted/ });
export const score = (page) => page.getByRole('status', { name: /^Cross-validated/ });
export const fact = (page, name) => page.getByRole('term').filter({ hasText: name }).locator('+ dd');
export const showScreen = (page, name) => page.getByRole('navigation').getByRole('button', { name }).click();

/** On a busy machine even a small fit can be slow enough to wait for the Fit button. */
export async function fitIfAsked(page) {
  const button = page.getByRole('button', { name: /^Fit \(about/ });
  if (await button.isVisible()) await button.click();
}

/** The cross-validated score of the present settings, once there is one. */
export async function settledScore(page) {
  await fitIfAsked(page);
  await expect(score(page)).toHaveText(/\d/);
  return parseFloat(await score(page).textContent());
}

export async function openSample(page, name) {
  await page.getByRole('button', { name, exact: true }).click();
  await expect(picture(page)).toBeVisible();
}

export async function typeSetting(page, name, text) {
  const box = page.getByRole('textbox', { name, exact: true });
  await box.fill(text);
  await box.press('Enter');
}

/** Opens the header's Export menu, and gives one of its items. */
export async function exportItem(page, name) {
  await page.getByRole('banner').getByRole('button', { name: 'Export', exact: true }).click();
  return page.getByRole('dialog', { name: 'Export', exact: true }).getByRole('button', { name });
}

export const saveModel = async (page) => (await exportItem(page, 'Save model')).click();

export const answerPrompt = (page, name) =>
  page.getByRole('alertdialog').getByRole('button', { name, exact: true }).click();

/** Writes a CSV file whose rows are `row(0)`, `row(1)`, … and gives its path. */
export function writeTable(name, header, rows, row) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, [header, ...Array.from({ length: rows }, (_, index) => row(index))].join('\n'));
  return path;
}
