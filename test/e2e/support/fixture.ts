/**
 * `mercer` is the built app in the project's host: `{ page, openFile(path), dropFile(path), saveTo(action),
 * menu(command) }`, with `app`, `answerSave`, `ended` in Electron and `server` in Chromium. Any page error or
 * console error fails the test, unless the test takes it out of `mercer.errors`.
 *
 * `relaunch({ kill, file })` ends the app, with `kill` by SIGKILL, and starts it again on the same profile.
 * It updates `mercer` and returns it, so whatever was destructured before must be taken again.
 */
import { mkdirSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { withDisplay } from '../../support/display';
import { launchChromium, startBrowser } from './chromium';
import { startElectron } from './electron';

export { expect };

export const foundHost = (name) => JSON.parse(process.env.MERCER_TEST_HOSTS)[name];

/** Drags a file from the disk onto the page, through the browser's own drag and drop. */
async function dropFile(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  }
  await session.detach();
}

export const test = base.extend({
  /** A path to name on the command line: `test.use({ launchFile })`. */
  launchFile: [undefined, { option: true }],

  display: [
    ({}, use, { project, parallelIndex }) =>
      project.name === 'electron' ? withDisplay(use, parallelIndex) : use(),
    { scope: 'worker', auto: true },
  ],

  sharedBrowser: [
    async ({}, use, { project }) => {
      const { path } = foundHost(project.name);
      const browser = project.name === 'chromium' && path ? await launchChromium(path) : null;
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],

  mercer: async ({ launchFile, sharedBrowser }, use, info) => {
    const { path, reason } = foundHost(info.project.name);
    info.skip(!path, reason);

    const errors = [];
    async function watch(page) {
      // Electron's page may have begun to load before a test can listen.
      errors.push(...(await page.pageErrors()).map((error) => error.message));
      const record = (message) => message.type() === 'error' && errors.push(message.text());
      (await page.consoleMessages()).forEach(record);
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      page.on('console', record);
    }
    let saves = 0;
    function saveFolder() {
      const folder = info.outputPath(`saved-${++saves}`);
      mkdirSync(folder);
      return folder;
    }

    let host;
    const mercer = {
      errors,
      dropFile: (file) => dropFile(host.page, file),
      async relaunch({ kill = false, file = undefined } = {}) {
        await (kill ? host.kill() : host.close());
        return launch(file);
      },
    };
    async function launch(file) {
      const options = { file, folder: (...names) => info.outputPath(...names), saveFolder, watch };
      host = sharedBrowser
        ? await startBrowser({ ...options, browser: sharedBrowser })
        : await startElectron({ ...options, executablePath: path });
      // Chromium discards input until the page has been painted.
      await host.page.waitForFunction(
        () => performance.getEntriesByName('first-contentful-paint').length > 0,
      );
      return Object.assign(mercer, host);
    }
    await use(await launch(launchFile));

    const seen = [...errors];
    if (info.status !== info.expectedStatus) {
      await host.page.screenshot({ path: info.outputPath('failure.png'), timeout: 5000 }).catch(() => {});
    }
    await host.close();
    expect(seen, 'errors in the page').toEqual([]);
  },
});
