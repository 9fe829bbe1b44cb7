/** Electron's entry point: one window on one service. */
import { join, resolve } from 'node:path';
import { app } from 'electron';
import { toFailure } from '@core/runtime/errors';
import { description, productName, version } from '../../package.json';
import { createService } from '../service/service';
import { WINDOW_OPENED } from './channels';
import { openGateway } from './gateway';
import { lockDownApp, lockDownSession, PAGE_URL } from './lockdown';
import { PAGE_V8_FLAGS } from './versions';
import { createWindow, offerReload } from './window';

function fileArgument(): string | undefined {
  // In `electron . FILE` the first word names the app; a packaged app has no such word.
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  const file = words.at(process.defaultApp ? 1 : 0);
  return file === undefined ? undefined : resolve(file);
}

async function run(): Promise<void> {
  app.setName(productName);
  app.setAboutPanelOptions({
    applicationName: productName,
    applicationVersion: version,
    copyright: description,
  });
  if (!app.commandLine.hasSwitch('user-data-dir')) {
    app.setPath('userData', join(app.getPath('appData'), productName));
  }
  lockDownApp();
  if (PAGE_V8_FLAGS) app.commandLine.appendSwitch('js-flags', PAGE_V8_FLAGS);

  // macOS hands files over by this event, at start-up even before the app is ready.
  let handedPath = fileArgument();
  app.on('open-file', (event, path) => {
    event.preventDefault();
    handedPath = path;
  });

  await app.whenReady();
  await lockDownSession();
  const service = createService({});
  const window = createWindow();
  const { openHandedFile, finish } = openGateway(window, service, () => handedPath);
  app.on('open-file', openHandedFile);
  window.once('closed', () => app.quit());
  // Nobody may be there to answer a prompt, so unsaved work stays in the recovery file.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => window.isDestroyed() || window.destroy());
  }
  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.allSettled([finish(), service.close()]).then(() => app.exit(0));
  });

  await new Promise<void>((loaded, failed) => {
    window.webContents.once('did-finish-load', loaded);
    window.once('closed', () => loaded());
    window.webContents.once('render-process-gone', (_, { reason }) => failed(new Error(`window ${reason}`)));
    window.loadURL(PAGE_URL).catch((error: NodeJS.ErrnoException) => {
      // A reload interrupts the first load, and is no fault.
      if (error.code !== 'ERR_ABORTED') failed(error);
    });
  });
  if (window.isDestroyed()) return;
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason !== 'clean-exit') void offerReload(window);
  });
  console.log(WINDOW_OPENED);
}

run().catch((error) => {
  console.error(toFailure(error).message);
  app.exit(1);
});
