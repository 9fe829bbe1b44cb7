/** `npm run bench`: builds the app if it is stale, and runs the benchmark's TypeScript through Vite. */
import { dirname, join } from 'node:path';
import { build, install, isBuilt, ROOT } from '../../scripts/project.mjs';

install();
if (!process.env.MERCER_OUT && !isBuilt()) build();

/** The window tests' helpers are written for Playwright, which loads them as CommonJS. */
const withDirname = {
  name: 'dirname',
  transform: (code, id) => code.replaceAll('__dirname', JSON.stringify(dirname(id))),
};

const { runnerImport } = await import('vite');
const { module } = await runnerImport(join(ROOT, 'test/bench/main.ts'), {
  resolve: { alias: { '@core': join(ROOT, 'src-core') } },
  plugins: [withDirname],
});
process.exitCode = await module.main(process.argv.slice(2));
