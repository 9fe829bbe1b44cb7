/**
 * `mercer` is the built app in the project's host: `{ page, openFile(path), dropFile(path), saveTo(action),
 * menu(command) }`, with `app` and `answerSave` in Electron and `server` in Chromium. Any page error or
 * console error fails the test, unless the test takes it out of `mercer.errors`.
 */
import { test as base, expect } from '@playwright/test';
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
    const options = { file: launchFile, folder: (...names) => info.outputPath(...names), watch };
    const host = sharedBrowser
      ? await startBrowser({ ...options, browser: sharedBrowser })
      : await startElectron({ ...options, executablePath: path });

    // Chromium discards input until the page has been painted.
    await host.page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
    await use({ ...host, errors, dropFile: (file) => dropFile(host.page, file) });

    const seen = [...errors];
    if (info.status !== info.expectedStatus) {
      await host.page.screenshot({ path: info.outputPath('failure.png'), timeout: 5000 }).catch(() => {});
    }
    await host.close();
    expect(seen, 'errors in the page').toEqual([]);
  },
});
