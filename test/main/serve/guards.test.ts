import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { serve } from './harness';

describe('the token', () => {
  it('is long, and new for each server on loopback', async () => {
    const [first, second] = [await serve(), await serve()];
    expect(first.server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}\/$/);
    expect(first.base).not.toBe(second.base);
  });

  it('is needed for the page, its assets, files and the socket', async () => {
    const { base, send, openPage } = await serve();
    const wrong = `/${'0'.repeat(48)}/`;
    for (const prefix of ['/', wrong, `${base.slice(0, -2)}/`, '//', '/%/']) {
      for (const path of ['', 'assets/app.js', 'files?id=file-1']) {
        const { status, text } = await send(prefix + path);
        expect(status, prefix + path).toBe(403);
        expect(text).toContain('whole address');
      }
      await expect(openPage({ prefix })).rejects.toThrow('403');
    }
    expect((await send(base)).text).toBe('<title>page</title>');
  });
});

describe('the Host and Origin headers', () => {
  it.each(['localhost:9000', '127.0.0.1:9000', '[::1]:9000', 'localhost'])(
    'may be %s, the near end of a tunnel',
    async (host) => {
      const { base, send, openPage } = await serve();
      const headers = { host, origin: `http://${host}` };
      expect((await send(base, { headers })).status).toBe(200);
      const page = await openPage({ headers });
      expect((await page.upload('a.csv', 'x', { headers })).status).toBe(200);
    },
  );

  it.each([
    { host: 'other.test' },
    { host: 'localhost.other.test' },
    { host: '127.0.0.1.other.test:80' },
    { host: 'other.test', origin: 'http://other.test' },
    { origin: 'http://other.test' },
    { origin: 'null' },
    { host: 'localhost:9000', origin: 'http://localhost:9001' },
  ])('are refused as %o, even with the token', async (headers) => {
    const { base, send, openPage } = await serve();
    expect((await send(base, { headers })).status).toBe(403);
    await expect(openPage({ headers })).rejects.toThrow('403');
    const page = await openPage();
    expect((await page.upload('a.csv', 'x', { headers })).status).toBe(403);
  });
});

describe('assets', () => {
  it('carry their type and a strict content security policy', async () => {
    const { base, send } = await serve();
    const { headers, text } = await send(`${base}assets/app.js`);
    expect(text).toBe('start()');
    expect(headers['content-type']).toContain('text/javascript');
    expect(headers['x-content-type-options']).toBe('nosniff');
    expect(headers['content-security-policy']).toContain("default-src 'none'");
    expect(headers['content-security-policy']).not.toMatch(/unsafe|\*/);
  });

  it('come only from the build', async () => {
    const { base, send, privateFile } = await serve();
    for (const path of [
      '../private.txt',
      '%2e%2e/private.txt',
      '..%2fprivate.txt',
      '..\\private.txt',
      'assets',
    ]) {
      expect((await send(base + path)).status, path).toBe(404);
    }
    expect((await send(base + encodeURI(privateFile))).status).toBe(404);
    expect((await send(base, { method: 'DELETE' })).status).toBe(405);
  });
});

describe('files', () => {
  it('come back as they were uploaded, as a download', async () => {
    const { base, send, openPage } = await serve();
    const bytes = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 251));
    const name = 'données "1";\r\n.html';
    const file = JSON.parse((await (await openPage()).upload(name, bytes)).text);
    expect(file.name).toBe(name);

    const download = await send(`${base}files?id=${file.id}`);
    expect(download.bytes.equals(bytes)).toBe(true);
    expect(download.headers['content-type']).toBe('application/octet-stream');
    expect(decodeURIComponent(download.headers['content-disposition'])).toBe(
      `attachment; filename*=UTF-8''${name}`,
    );
  });

  it('are never reached by a path', async () => {
    const { base, send, openPage, privateFile, service } = await serve();
    const download = await send(`${base}files?id=${encodeURIComponent(privateFile)}`);
    expect(download.status).toBe(400);
    const { id } = JSON.parse((await (await openPage()).upload(privateFile, 'mine')).text);
    const held = await service.files.read(id);
    expect([held.name, Buffer.from(held.bytes).toString()]).toEqual(['private.txt', 'mine']);
  });

  it('are refused over the limit, or with no stated length', async () => {
    const { openPage } = await serve({ uploadLimit: 2 ** 20 });
    const page = await openPage();
    expect((await page.upload('full.csv', Buffer.alloc(2 ** 20))).status).toBe(200);
    const tooLarge = await page.upload('big.csv', '', { headers: { 'content-length': 2 ** 20 + 1 } });
    expect(tooLarge.text).toContain('"big.csv" is over the 1 MB upload limit');
    const endless = await page.upload('a.csv', 'x', { headers: { 'transfer-encoding': 'chunked' } });
    expect(endless.text).toBe('An upload needs a name and a length.');
  });

  it('are refused from a page that is not connected', async () => {
    const { base, send } = await serve();
    const { status } = await send(`${base}files?page=gone&name=a.csv`, { method: 'POST', body: 'x' });
    expect(status).toBe(409);
  });
});

it('drops a socket that sends nonsense, and serves the next', async () => {
  const { openPage } = await serve();
  for (const nonsense of ['{', '[{"name":1},"echo"]']) {
    const { socket } = await openPage();
    socket.send(nonsense);
    expect((await once(socket, 'close'))[0]).toBe(1007);
  }
  const page = await openPage();
  page.start('echo', 1);
  expect(await page.replyTo(1)).toEqual({ ok: true, output: 1 });
});

it('says plainly that a port is in use', async () => {
  const { port } = await serve();
  await expect(serve({ port })).rejects.toMatchObject({
    name: 'MercerError',
    message: `Port ${port} is already in use. Choose another with --port.`,
  });
});
