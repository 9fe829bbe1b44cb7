/** `npm run test:e2e [-- PLAYWRIGHT ARGUMENTS]`: Playwright, on a virtual display where there is no other. */
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { ROOT } from './project.mjs';

const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
const playwright = [process.execPath, cli, 'test', ...process.argv.slice(2)];
const xvfb = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];

const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
const useXvfb = headless && !spawnSync('xvfb-run', ['--help']).error;
const [command, ...args] = useXvfb ? [...xvfb, ...playwright] : playwright;
process.exitCode = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 1;
