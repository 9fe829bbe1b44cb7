import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';

export type Found = { path: string } | { reason: string };

/** Electron's executable, downloaded on first use. `project` is a folder from which its package resolves. */
export async function findElectron(project: string): Promise<Found> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const path = join(override, EXECUTABLE);
    return existsSync(path) ? { path } : { reason: `ELECTRON_OVERRIDE_DIST_PATH holds no ${EXECUTABLE}` };
  }

  const folder = packageFolder(project);
  if (folder === null) return { reason: 'Electron is not installed' };
  const path = join(folder, 'dist', EXECUTABLE);
  // The installer writes path.txt last, so an interrupted download lacks it.
  const marker = join(folder, 'path.txt');
  if (existsSync(path) && existsSync(marker) && readFileSync(marker, 'utf8') === EXECUTABLE) return { path };

  console.error('Downloading Electron…');
  try {
    await promisify(execFile)(process.execPath, [join(folder, 'install.js')], {
      timeout: DOWNLOAD_TIMEOUT_MS,
    });
    return { path };
  } catch {
    return { reason: 'Electron could not be downloaded ("npx install-electron" shows why)' };
  }
}

function packageFolder(project: string): string | null {
  try {
    return dirname(createRequire(join(project, 'package.json')).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

export function hasDisplay(): boolean {
  if (process.platform === 'darwin' || process.platform === 'win32') return true;
  return Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Chromium refuses to start as root with its operating-system sandbox on. */
export const sandboxFlags = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : []);
