import { randomUUID } from 'node:crypto';
import { app, BrowserWindow, session } from 'electron';
import { dataError } from '@core/runtime/errors';
import { SCHEME } from './lockdown';

const ADDRESS = `${SCHEME}://report/`;
const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:",
};
const LETTER_COUNTRIES = ['US', 'CA', 'MX'];
const PATIENCE_MS = 60_000;

/** Prints in a hidden window that runs no script, and whose session holds this one page and nothing else. */
export async function printPdf(html: Uint8Array): Promise<Uint8Array> {
  const isolated = session.fromPartition(randomUUID());
  isolated.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  isolated.webRequest.onBeforeRequest(({ url }, decide) => {
    decide({ cancel: url !== ADDRESS && !url.startsWith('data:') });
  });
  isolated.protocol.handle(SCHEME, () => new Response(new Uint8Array(html), { headers: HEADERS }));
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: isolated, sandbox: true, javascript: false, spellcheck: false },
  });

  async function print(): Promise<Uint8Array> {
    await window.loadURL(ADDRESS);
    const pageSize = LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
    return window.webContents.printToPDF({ pageSize, preferCSSPageSize: true, printBackground: true });
  }

  let timer: NodeJS.Timeout | undefined;
  try {
    // A print whose window has died or closed never answers.
    return await new Promise<Uint8Array>((resolve, reject) => {
      const giveUp = () => reject(new Error('Printing stopped.'));
      timer = setTimeout(giveUp, PATIENCE_MS);
      window.once('closed', giveUp).webContents.once('render-process-gone', giveUp);
      print().then(resolve, reject);
    });
  } catch {
    throw dataError('The report could not be printed to PDF. Save it as HTML and print that from a browser.');
  } finally {
    clearTimeout(timer);
    if (!window.isDestroyed()) window.destroy();
    isolated.protocol.unhandle(SCHEME);
  }
}
