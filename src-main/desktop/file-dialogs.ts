import { basename, dirname, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { writeAtomically } from '../service/write-atomically';

const ALL_FILES = { name: 'All files', extensions: ['*'] };

/** The native Open and Save dialogs. Both start in the folder that was used last. */
export class FileDialogs {
  private folder: string | undefined;

  constructor(private readonly window: BrowserWindow) {}

  remember(path: string): void {
    this.folder = dirname(path);
  }

  /** The chosen path; null if the user declines. */
  async open(): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.startFolder(),
      properties: ['openFile'],
      filters: [{ name: 'Tables', extensions: ['csv', 'tsv', 'txt', 'tab', 'dat', 'data'] }, ALL_FILES],
    });
    return canceled ? null : (filePaths[0] ?? null);
  }

  /** False if the user declines. */
  async save({ name, bytes }: { name: string; bytes: Uint8Array }): Promise<boolean> {
    const extension = extname(name).slice(1);
    const ownKind = extension ? [{ name: `${extension.toUpperCase()} files`, extensions: [extension] }] : [];
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(this.startFolder(), basename(name)),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
      filters: [...ownKind, ALL_FILES],
    });
    if (canceled || !filePath) return false;
    await writeAtomically(filePath, bytes);
    this.remember(filePath);
    return true;
  }

  private startFolder(): string {
    return this.folder ?? app.getPath('home');
  }
}
