import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { startCommand } from './command';

export const launchChromium = (executablePath) =>
  chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });

/** Runs in the page. A browser has no menu bar, so tests send its commands down the page's own socket. */
function rememberSocket() {
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      window.lastSocket = this;
    }
  };
}

/** The real `mercer serve`, with its page in a new profile of `browser`. */
export async function startBrowser({ browser, file, saveFolder, watch }) {
  const { stringify } = await import('devalue');
  const server = startCommand(['serve', '--port', '0', ...(file ? [file] : [])]);
  const url = await server.url();
  const context = await browser.newContext({ viewport: { width: 1400, height: 860 } });
  await context.addInitScript(rememberSocket);
  const page = await context.newPage();
  await watch(page);
  // Interception starts with the first listener, and takes a moment.
  page.on('filechooser', () => {});
  await page.goto(url);

  const menu = (command) =>
    page.evaluate(
      (data) => void window.lastSocket.dispatchEvent(new MessageEvent('message', { data })),
      stringify({ event: { type: 'menu', command } }),
    );

  return {
    server,
    page,
    menu,
    async openFile(path) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), menu('open')]);
      await chooser.setFiles(path);
    },
    async saveTo(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      const path = join(saveFolder(), download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },
    async kill() {
      // Its requests to the dead server are no fault of the page's.
      page.removeAllListeners('console');
      await server.stop('SIGKILL');
      await context.close();
    },
    async close() {
      await context.close();
      await server.stop();
    },
  };
}
