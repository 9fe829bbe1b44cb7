/** `npm run dev`: the desktop app, with the page reloading and the main process restarting on each edit. */
import { createRequire } from 'node:module';
import { fail, install, runNpm } from './project.mjs';

install();
if (runNpm(['run', 'build:wasm']).status !== 0) process.exit(1);

// electron-vite neither downloads Electron nor reads ELECTRON_OVERRIDE_DIST_PATH; Electron's package does.
try {
  process.env.ELECTRON_EXEC_PATH = createRequire(import.meta.url)('electron');
} catch {
  fail('Electron could not be downloaded. "npm start" runs Mercer in a browser instead.');
}
const folder = ['--outDir', 'out-dev', '--entry', 'out-dev/main/desktop.js'];
const sandbox = process.getuid?.() === 0 ? ['--noSandbox'] : [];
process.exitCode =
  runNpm(['exec', '--', 'electron-vite', 'dev', '--watch', ...folder, ...sandbox]).status ?? 1;
