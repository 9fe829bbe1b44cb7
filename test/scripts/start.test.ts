import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { isInstalled, ROOT } from '../../scripts/project.mjs';

const BUILD = `
  const fs = require('fs');
  console.log('chatter');
  if (fs.existsSync('src-core/broken.ts')) throw new Error('syntax error in broken.ts');
  for (const folder of ['main', 'preload', 'renderer']) fs.mkdirSync('out/' + folder, { recursive: true });
  for (const file of ['main/desktop.js', 'main/cli.js', 'main/worker.js', 'preload/index.js', 'renderer/index.html'])
    fs.writeFileSync('out/' + file, '');`;
const COMMAND = `
  console.log(JSON.stringify({ folder: process.cwd(), args: process.argv.slice(2) }));
  process.exitCode = 2;`;

/** The real start script in a tiny project, whose one dependency is a folder so that no registry is needed. */
function freshClone() {
  const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'mercer start ')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  function write(path, content) {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.writeFileSync(join(root, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  const devDependencies = { tool: 'file:tool' };
  write('package.json', {
    scripts: { start: 'node scripts/start.mjs', build: 'node build.js' },
    devDependencies,
  });
  write('package-lock.json', {
    lockfileVersion: 3,
    packages: {
      '': { devDependencies },
      'node_modules/tool': { resolved: 'tool', link: true },
      tool: { version: '1.0.0', dev: true },
    },
  });
  write('tool/package.json', { name: 'tool', version: '1.0.0' });
  write('build.js', BUILD);
  write('bin/mercer.js', COMMAND);
  write('src-core/deep/code.ts', '');
  write('data/table.csv', '');
  fs.cpSync(join(ROOT, 'scripts'), join(root, 'scripts'), { recursive: true });

  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
  const start = (words = '') =>
    spawnSync(`npm start --silent -- ${words}`, {
      cwd: join(root, 'data'),
      env,
      shell: true,
      encoding: 'utf8',
    });
  return { root, write, start };
}

it("installs, builds and runs the command in the user's folder, with only its results on stdout", () => {
  const { root, start } = freshClone();
  const { stdout, stderr, status } = start('fit table.csv --target "body mass"');
  expect(JSON.parse(stdout)).toEqual({
    folder: join(root, 'data'),
    args: ['fit', 'table.csv', '--target', 'body mass'],
  });
  expect(stderr).toBe('Installing dependencies…\nBuilding Mercer…\n');
  expect(status).toBe(2);
});

it('builds again only after a source has changed or gone', () => {
  const { root, write, start } = freshClone();
  start();
  expect(start().stderr).toBe('');
  write('src-core/deep/code.ts', 'changed');
  expect(start().stderr).toBe('Building Mercer…\n');
  fs.rmSync(join(root, 'src-core/deep/code.ts'));
  expect(start().stderr).toBe('Building Mercer…\n');
});

it('shows why a build failed, and does not run the old one', () => {
  const { write, start } = freshClone();
  start();
  write('src-core/broken.ts', '');
  const { stdout, stderr, status } = start();
  expect([stdout, status]).toEqual(['', 1]);
  expect(stderr).toContain('syntax error in broken.ts');
});

it("notices a changed lock file, but not the absence of other platforms' packages", () => {
  const { root, write } = freshClone();
  const lock = (version) => ({
    packages: { 'node_modules/a': { version }, 'node_modules/b': { optional: true, version } },
  });
  write('node_modules/.package-lock.json', { packages: { 'node_modules/a': { version: '1.0.0' } } });
  write('package-lock.json', lock('1.0.0'));
  expect(isInstalled(root)).toBe(true);
  write('package-lock.json', lock('1.1.0'));
  expect(isInstalled(root)).toBe(false);
});
