import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { onTestFinished } from 'vitest';

const ROOT = resolve(__dirname, '../../..');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mercer-files-'));
  onTestFinished(() => {
    chmodSync(folder, 0o700);
    rmSync(folder, { recursive: true });
  });
  return folder;
}

/** A module of src-main/user-files as a file that a child process can require. */
export async function bundled(name) {
  const outDir = scratchFolder();
  await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias: { '@core': join(ROOT, 'src-core') } },
    build: {
      ssr: join(ROOT, `src-main/user-files/${name}.ts`),
      outDir,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'module.cjs' } },
    },
  });
  return join(outDir, 'module.cjs');
}
