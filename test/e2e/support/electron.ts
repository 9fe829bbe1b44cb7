import { existsSync } from 'node:fs';
import { _electron, expect } from '@playwright/test';
import { sandboxFlags } from '../../../src-main/desktop/find-electron';
import { APP } from './paths';

/** The real app in real Electron. Only the user's answer to a native dialog is supplied by the test. */
export async function startElectron({ executablePath, file, folder, watch }) {
  const app = await _electron.launch({
    executablePath,
    args: [...sandboxFlags(), `--user-data-dir=${folder('profile')}`, APP, ...(file ? [file] : [])],
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE')),
    // The page's colour scheme follows Electron's nativeTheme, as it does for users.
    colorScheme: null,
  });
  const page = await app.firstWindow();
  await watch(page);
  await page.waitForURL('mercer://app/');

  async function menu(command) {
    const isEnabled = ({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).enabled;
    await expect.poll(() => app.evaluate(isEnabled, command), `"${command}" is enabled`).toBe(true);
    await app.evaluate(({ Menu }, id) => void Menu.getApplicationMenu().getMenuItemById(id).click(), command);
  }

  /** The next Save dialog picks `path`; with null it is cancelled. Its options are kept in `saveOptions`. */
  const answerSave = (path) =>
    app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async (_, options) => {
        globalThis.saveOptions = options;
        return { canceled: filePath === null, filePath: filePath ?? '' };
      };
    }, path);

  let saves = 0;
  return {
    app,
    page,
    menu,
    answerSave,
    async openFile(path) {
      await app.evaluate(({ dialog }, chosen) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
      }, path);
      await menu('open');
    },
    async saveTo(action) {
      const path = folder(`saved-${++saves}`);
      await answerSave(path);
      await action();
      await expect.poll(() => existsSync(path), 'the file is saved').toBe(true);
      return path;
    },
    close: () => app.close(),
  };
}
