/** Playwright's global set-up: finds Electron and Chromium, and tells the tests through the environment. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findElectron, hasDisplay } from '../../../src-main/desktop/find-electron';
import { usesVirtualDisplay } from '../../support/display';
import { CLI, ROOT } from './paths';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome', 'chrome.exe', 'msedge.exe'];
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  `${process.env.ProgramFiles}\\Google\\Chrome\\Application\\chrome.exe`,
  `${process.env['ProgramFiles(x86)']}\\Microsoft\\Edge\\Application\\msedge.exe`,
];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = [...onPath, ...USUAL_PLACES].find((candidate) => existsSync(candidate));
  return path ? { path } : { reason: 'there is no chromium on PATH' };
}

export default async function findHosts() {
  if (!existsSync(CLI)) throw new Error(`${CLI} is missing. Run "npm run build" first.`);
  const canShow = hasDisplay() || usesVirtualDisplay();
  const hosts = {
    electron: canShow ? await findElectron(ROOT) : { reason: 'there is no display and no xvfb-run' },
    chromium: findChromium(),
  };
  process.env.MERCER_TEST_HOSTS = JSON.stringify(hosts);

  const missing = Object.entries(hosts)
    .filter(([, found]) => 'reason' in found)
    .map(([name, { reason }]) => `The ${name} tests cannot run: ${reason}.`);
  if (missing.length === 0) return;
  if (process.env.CI === 'true') throw new Error(`${missing.join('\n')}\nWith CI=true that is a failure.`);
  const warn = () =>
    console.error(['', '!'.repeat(78), 'SKIPPED', ...missing, '!'.repeat(78), ''].join('\n'));
  warn();
  // Said again after the last test, where it will be seen.
  return warn;
}
