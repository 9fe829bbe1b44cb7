import { once } from 'node:events';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, test as base } from './support/fixture';
import { CLI, LINE_CSV } from './support/paths';

const test = base.extend({
  /** Stands for the network: a server on loopback that notes every connection. */
  outside: async ({}, use) => {
    const connections = [];
    const server = createServer((_, response) => response.end('outside'));
    server.on('connection', (socket) => connections.push(socket));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${server.address().port}/`, connections });
    server.close();
    server.closeAllConnections();
  },
});

test('the page is sandboxed and isolated, and sees only the bridge', async ({ mercer: { app, page } }) => {
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });
  expect(
    await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window)),
  ).toEqual([]);
  const bridge = await page.evaluate(() => Object.keys(window.mercer).sort());
  expect(bridge).toEqual(['addFile', 'connect', 'request']);
});

test('the content security policy stops inline scripts and requests', async ({ mercer, outside }) => {
  const ran = await mercer.page.evaluate(async (url) => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return [window.ran === true, await fetch(url, { mode: 'no-cors' }).then(Boolean, () => false)];
  }, outside.url);
  expect(ran).toEqual([false, false]);
  await expect.poll(() => mercer.errors.join()).toMatch(/script-src.*connect-src/s);
  mercer.errors.length = 0;
  expect(outside.connections).toEqual([]);
});

test('the session reaches neither the network nor the disk', async ({ mercer: { app }, outside }) => {
  const load = (address) =>
    app.evaluate(async ({ BrowserWindow }, url) => {
      const window = new BrowserWindow({ show: false });
      const outcome = await window.loadURL(url).then(
        () => window.webContents.executeJavaScript('document.body.innerText'),
        (error) => error.code,
      );
      window.destroy();
      return outcome;
    }, address);
  expect(await load(outside.url)).toBe('ERR_BLOCKED_BY_CLIENT');
  expect(await load(`file://${LINE_CSV}`)).toBe('ERR_BLOCKED_BY_CLIENT');
  expect(await load('mercer://app/..%2fmain/cli.js')).toBe('Not found.');
  expect(outside.connections).toEqual([]);
});

test('the page cannot navigate away or open a window', async ({ mercer: { app, page }, outside }) => {
  await app.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].webContents.once('will-navigate', (event) => {
      globalThis.prevented = event.defaultPrevented;
    });
  });
  expect(await page.evaluate((url) => window.open(url), outside.url)).toBeNull();
  await page.evaluate((url) => location.assign(url), outside.url);
  await expect.poll(() => app.evaluate(() => globalThis.prevented)).toBe(true);
  const addresses = await app.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((each) => each.getURL()),
  );
  expect(addresses).toEqual(['mercer://app/']);
  expect(outside.connections).toEqual([]);
});

test('permissions are denied and the spell checker has nothing to download', async ({
  mercer: { app, page },
}) => {
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  const spelling = await app.evaluate(({ session: { defaultSession } }) => ({
    enabled: defaultSession.isSpellCheckerEnabled(),
    // macOS uses the system's dictionaries.
    languages: process.platform === 'darwin' ? [] : defaultSession.getSpellCheckerLanguages(),
  }));
  expect(spelling).toEqual({ enabled: false, languages: [] });
});

test('only the real window is answered', async ({ mercer: { app, page } }) => {
  const ask = `window.mercer.request({ id: -1, name: 'app.info', input: {} })`;
  expect(await page.evaluate(ask)).toMatchObject({ ok: true });
  const reply = await app.evaluate(
    async ({ BrowserWindow }, { preload, script }) => {
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
      await stranger.loadURL('mercer://app/');
      return stranger.webContents.executeJavaScript(script);
    },
    { preload: join(dirname(CLI), '../preload/index.js'), script: ask },
  );
  expect(reply).toEqual({
    ok: false,
    failure: { kind: 'usage', message: 'Mercer answers only its own window.' },
  });
});

test('the page cannot name a path, or send a malformed request', async ({ mercer: { page } }) => {
  const outcomes = await page.evaluate(async (path) => {
    const { addFile, request } = window.mercer;
    const forged = Object.defineProperty(new File(['made up'], 'forged.csv'), 'path', { value: path });
    return {
      lookAlike: await addFile({ name: 'line.csv', path }).catch((error) => error.message),
      forged: await addFile(forged),
      opened: await request({ id: -1, name: 'data.open', input: { file: path } }),
      saved: await request({ id: -1, name: 'host.saveFiles', input: [{ id: path, name: 'line.csv' }] }),
      malformed: await request('nonsense'),
    };
  }, LINE_CSV);
  expect(outcomes).toMatchObject({
    lookAlike: expect.stringContaining('Not a file'),
    forged: { output: { name: 'forged.csv' } },
    opened: { ok: false },
    saved: { ok: false },
    malformed: { failure: { kind: 'usage' } },
  });
});
