/** Brings a clone up to date: dependencies, then the build. Uses nothing that needs installing. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const OLDEST_NODE = { major: 20, minor: 19 };
const SOURCES = ['src-core', 'src-main', 'src-renderer', 'resources', 'scripts'];
const SETTINGS = [
  'package.json',
  'package-lock.json',
  'electron.vite.config.ts',
  'svelte.config.mjs',
  'tsconfig.base.json',
];
const PRODUCTS = [
  'main/desktop.js',
  'main/cli.js',
  'main/worker.js',
  'preload/index.js',
  'renderer/index.html',
];

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** On Windows `npm` is a batch file, which only a shell can start. */
export function runNpm(args, options = { stdio: 'inherit' }, start = spawnSync) {
  const cli = process.env.npm_execpath ?? '';
  if (basename(cli) === 'npm-cli.js')
    return start(process.execPath, [cli, ...args], { cwd: ROOT, ...options });
  return start(['npm', ...args].join(' '), { cwd: ROOT, shell: true, ...options });
}

/** Says one line, on stderr so that stdout holds only results. npm's own output shows only on failure. */
function runQuietly(activity, args) {
  console.error(`${activity}…`);
  const { status, stdout, stderr, error } = runNpm(args, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (status !== 0) fail(`${error?.message ?? stdout + stderr}\n${activity} failed; the reason is above.`);
}

/** True if npm's record of what it installed has every package of the lock file at its version. */
export function isInstalled(root = ROOT) {
  const packagesOf = (file) => JSON.parse(readFileSync(join(root, file), 'utf8')).packages;
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(join(root, record))) return false;
  const installed = packagesOf(record);
  return Object.entries(packagesOf('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/** Folders count too: deleting a file changes only its folder's time. */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  const inside = readdirSync(path).filter((name) => name !== 'generated' && !name.startsWith('.'));
  return Math.max(stats.mtimeMs, ...inside.map((name) => lastChange(join(path, name))));
}

export function isBuilt(root = ROOT) {
  const built = Math.min(...PRODUCTS.map((product) => lastChange(join(root, 'out', product))));
  return [...SOURCES, ...SETTINGS].every((source) => lastChange(join(root, source)) < built);
}

export function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if ((major - OLDEST_NODE.major || minor - OLDEST_NODE.minor) < 0) {
    fail(
      `Mercer needs Node ${OLDEST_NODE.major}.${OLDEST_NODE.minor} or later; this is ${process.versions.node}.`,
    );
  }
  if (isInstalled()) return;
  runQuietly('Installing dependencies', [
    'ci',
    '--include=dev',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ]);
}

export function build() {
  runQuietly('Building Mercer', ['run', 'build']);
}
