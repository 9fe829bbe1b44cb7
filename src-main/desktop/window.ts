import { join } from 'node:path';
import { app, BrowserWindow, dialog, nativeTheme, screen } from 'electron';
import icon from '../../resources/icon.png?asset';

const SMALLEST = { width: 1024, height: 700 };
const PREFERRED = { width: 1400, height: 900 };

/** Shows behind the page while it loads or is resized. */
const backdrop = () => (nativeTheme.shouldUseDarkColors ? '#111318' : '#f6f7f9');

/** The window stays hidden until its page has been painted. */
export function createWindow(): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: app.name,
    icon,
    width: Math.max(SMALLEST.width, Math.min(PREFERRED.width, room.width)),
    height: Math.max(SMALLEST.height, Math.min(PREFERRED.height, room.height)),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    show: false,
    backgroundColor: backdrop(),
    webPreferences: {
      preload: join(__dirname, '../preload/index.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  app.dock?.setIcon(icon);
  window.once('ready-to-show', () => window.show());

  const followTheme = () => window.setBackgroundColor(backdrop());
  nativeTheme.on('updated', followTheme);
  window.once('closed', () => nativeTheme.off('updated', followTheme));
  return window;
}

export async function offerReload(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: "Mercer's window stopped unexpectedly.",
    detail: 'Your files are unchanged, and Mercer will offer to restore any work that it had autosaved.',
    buttons: ['Reload', 'Quit'],
    cancelId: 1,
  });
  if (response === 0) window.reload();
  else app.quit();
}
