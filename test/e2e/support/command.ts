import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from '@playwright/test';
import { CLI } from './paths';

/** Starts the built `mercer` command, for the forms of it that keep running. What it remembers is the test's own. */
export function startCommand(args, env = {}) {
  const home = {
    XDG_CONFIG_HOME: test.info().outputPath('config'),
    XDG_STATE_HOME: test.info().outputPath('state'),
  };
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, ...home, ...env } });
  const ended = once(child, 'close');
  let output = '';
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) stream.on('data', (chunk) => (output += chunk));

  return {
    pid: child.pid,
    output: () => output,
    /** The address that it serves, once it has printed one. */
    url: () =>
      new Promise((resolve, reject) => {
        const look = () => {
          const match = /(http:\/\/127\.0\.0\.1:\d+\/\w+\/)\s/.exec(output);
          if (match) resolve(match[1]);
        };
        for (const stream of streams) stream.on('data', look);
        look();
        ended.then(() => reject(new Error(`mercer ended without serving:\n${output}`)));
      }),
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await ended;
    },
  };
}
