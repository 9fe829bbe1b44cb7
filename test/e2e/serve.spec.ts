import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { once } from 'node:events';
import { startCommand } from './support/command';
import { expect, test } from './support/fixture';
import { LINE_CSV } from './support/paths';

const fileName = (page) => page.getByText('line.csv').first();
const saveButton = (page) => page.getByRole('button', { name: /save model/i });

test('a file goes up by upload and its model comes down by download', async ({
  mercer: { page, saveTo },
}) => {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.keyboard.press('ControlOrMeta+o'),
  ]);
  await chooser.setFiles(LINE_CSV);
  await expect(saveButton(page)).toBeEnabled();
  const path = await saveTo(() => page.keyboard.press('ControlOrMeta+s'));
  expect(JSON.stringify(JSON.parse(readFileSync(path, 'utf8')))).toContain('"response"');
});

test('a dropped file opens, and a dropped folder gets a plain message', async ({
  mercer: { page, dropFile },
}) => {
  await dropFile(__dirname);
  await expect(page.getByRole('alert').filter({ hasText: 'folder' })).toBeVisible();
  await dropFile(LINE_CSV);
  await expect(fileName(page)).toBeVisible();
});

test('the page works through a tunnel on another port', async ({ mercer: { page, openFile } }) => {
  const url = new URL(page.url());
  const serverPort = Number(url.port);
  const tunnel = createServer((near) => {
    const far = connect(serverPort, '127.0.0.1');
    near.on('error', () => far.destroy());
    far.on('error', () => near.destroy());
    near.pipe(far).pipe(near);
  });
  await once(tunnel.listen(0, '127.0.0.1').unref(), 'listening');
  url.host = `localhost:${tunnel.address().port}`;

  await page.goto(url.href);
  await openFile(LINE_CSV);
  await expect(saveButton(page)).toBeEnabled();
  tunnel.close();
});

test('the page says when the server has stopped', async ({ mercer: { page, server, errors } }) => {
  await page.waitForLoadState('networkidle');
  await server.stop();
  await expect(page.getByRole('alert').last()).toContainText('connection to Mercer was lost');

  // A font or an icon that the page had yet to fetch is rightly refused.
  await page.goto('about:blank');
  expect(errors.splice(0).filter((error) => !error.includes('net::ERR_CONNECTION'))).toEqual([]);
});

test.describe('with a file on the command line', () => {
  test.use({ launchFile: LINE_CSV });

  test('each tab opens it, and outlives the others', async ({ mercer: { page, saveTo } }) => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await expect(saveButton(other)).toBeEnabled();
    await other.close();
    await expect(fileName(page)).toBeVisible();
    const path = await saveTo(() => saveButton(page).click());
    expect(readFileSync(path, 'utf8')).toContain('"response"');
  });
});

test.describe('mercer FILE falls back to serving, and says why,', () => {
  async function expectFallback(page, env, reason) {
    const command = startCommand([LINE_CSV], env);
    try {
      await page.goto(await command.url());
      await expect(fileName(page)).toBeVisible();
      expect(command.output()).toMatch(reason);
      await page.goto('about:blank');
    } finally {
      await command.stop();
    }
  }

  test('with no display', async ({ mercer: { page } }) => {
    test.skip(process.platform !== 'linux', 'Only Linux runs without one.');
    await expectFallback(page, { DISPLAY: '', WAYLAND_DISPLAY: '' }, /there is no display/);
  });

  test('with no Electron', async ({ mercer: { page } }, info) => {
    const env = { DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: info.outputPath() };
    await expectFallback(page, env, /ELECTRON_OVERRIDE_DIST_PATH holds no/);
  });
});
