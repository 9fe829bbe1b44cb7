import { basename, dirname, extname, resolve } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { FilePurpose } from '@core/protocol/messages';
import { quoteList } from '@core/runtime/wording';
import type { SavePrompts } from '../user-files/saver';

const ALL_FILES = { name: 'All files', extensions: ['*'] };
const TABLES = {
  name: 'Tables',
  extensions: ['csv', 'tsv', 'txt', 'tab', 'dat', 'data', 'xlsx', 'xlsm', 'arff', 'libsvm', 'svm', 'gz'],
};
const MODELS = { name: 'Mercer models', extensions: ['json'] };
const PROJECTS = { name: 'Mercer projects', extensions: ['mercer'] };
const OPENED = [TABLES, MODELS, PROJECTS];

const OPEN_DIALOGS: Record<FilePurpose, { title: string; filters: FileFilter[] }> = {
  any: {
    title: 'Open',
    filters: [
      { name: 'Tables, models and projects', extensions: OPENED.flatMap((kind) => kind.extensions) },
      ...OPENED,
    ],
  },
  data: { title: 'Open a Table', filters: [TABLES] },
  model: { title: 'Open a Model', filters: [MODELS] },
};

const SAVED_KINDS: Partial<Record<string, string>> = {
  mercer: PROJECTS.name,
  json: MODELS.name,
  csv: 'CSV tables',
  py: 'Python scripts',
  mjs: 'JavaScript modules',
  onnx: 'ONNX models',
  model: 'LIBSVM models',
  html: 'Web pages',
  pdf: 'PDF documents',
  png: 'PNG images',
  svg: 'SVG images',
};

/** The native Open and Save dialogs. They start in the folder that was used last. */
export class FileDialogs implements SavePrompts {
  private folder: string | undefined;

  constructor(private readonly window: BrowserWindow) {}

  remember(path: string): void {
    this.folder = dirname(path);
  }

  /** The chosen path; null if the user declines. */
  async open(purpose: FilePurpose): Promise<string | null> {
    const { title, filters } = OPEN_DIALOGS[purpose];
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      title,
      defaultPath: this.startFolder(),
      properties: ['openFile'],
      filters: [...filters, ALL_FILES],
    });
    return canceled ? null : (filePaths[0] ?? null);
  }

  async choosePath(suggestion: string): Promise<string | null> {
    const extension = extname(suggestion).slice(1);
    const name = SAVED_KINDS[extension] ?? `${extension.toUpperCase()} files`;
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: resolve(this.startFolder(), suggestion),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
      filters: [...(extension ? [{ name, extensions: [extension] }] : []), ALL_FILES],
    });
    if (canceled || !filePath) return null;
    this.remember(filePath);
    return filePath;
  }

  async confirmReplacing(paths: string[]): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: `Replace ${quoteList(paths.map((path) => basename(path)))}?`,
      detail: `Saving would write over ${paths.length === 1 ? 'this file' : 'these files'} in ${dirname(paths[0])}.`,
      buttons: ['Replace', 'Cancel'],
      defaultId: 1,
      cancelId: 1,
    });
    return response === 0;
  }

  private startFolder(): string {
    return this.folder ?? app.getPath('home');
  }
}
