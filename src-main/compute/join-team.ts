import { parentPort } from 'node:worker_threads';
import { help } from './helper';
import { lead } from './leader';
import type { HelperSetup, JobMap, LeaderSetup } from './messages';

/** Takes up the role that the main thread's first message gives this worker. */
export function joinTeam(jobs: JobMap): void {
  const main = parentPort;
  if (!main) throw new Error('This file runs only as a worker thread');
  main.once('message', (setup: LeaderSetup | HelperSetup) => {
    if (setup.role === 'leader') lead(setup, main, jobs);
    else help(setup);
  });
}
