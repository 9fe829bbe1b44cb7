import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll } from 'vitest';

export const projectPath = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A folder that is removed after the test file has run. Call it at the top of the file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mercer-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Bundles each entry to `<outDir>/<name>.js`, as the app's build does, for threads and child processes. */
export async function bundle(outDir: string, entries: Record<string, string>) {
  const input = Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, projectPath(path)]));
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@core': projectPath('src-core') } },
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node18',
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input,
        external: ['electron'],
        output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
}
