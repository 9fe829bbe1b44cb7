/** Virtual displays, for opening windows on a Linux machine that has no display of its own. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { hasDisplay } from '../../src-main/desktop/find-electron';

const FIRST_DISPLAY = 100;
const DISPLAYS_PER_SLOT = 20;

export const usesVirtualDisplay = () => !hasDisplay() && !spawnSync('xvfb-run', ['--help']).error;

/** Runs `work` with a display of this process's own, if one is needed. Those that start together differ in `slot`. */
export async function withDisplay<Result>(work: () => Promise<Result>, slot = 0): Promise<Result> {
  if (!usesVirtualDisplay()) return work();
  const number = [`--server-num=${FIRST_DISPLAY + slot * DISPLAYS_PER_SLOT}`, '--auto-servernum'];
  // The display lasts until its input closes, so it ends even if this process is killed.
  const hold = ['sh', '-c', 'echo "$DISPLAY"; echo "$XAUTHORITY"; cat'];
  const server = spawn('xvfb-run', [...number, '--server-args=-screen 0 1600x1000x24', ...hold], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const [display, authority] = [await lines.next(), await lines.next()];
  if (authority.done) throw new Error('xvfb-run could not start a display.');
  Object.assign(process.env, { DISPLAY: display.value, XAUTHORITY: authority.value });
  try {
    return await work();
  } finally {
    delete process.env.DISPLAY;
    delete process.env.XAUTHORITY;
    server.stdin.end();
    await ended;
  }
}
