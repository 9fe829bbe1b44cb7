import { parentPort, workerData } from 'node:worker_threads';
import { help } from './helper';
import { lead } from './leader';
import type { HelperSetup, JobMap, LeaderSetup } from './messages';

/** Takes up the role that the main thread gave this worker. */
export function joinTeam(jobs: JobMap): void {
  if (!parentPort) throw new Error('This file runs only as a worker thread');
  const setup = workerData as LeaderSetup | HelperSetup;
  if (setup.role === 'leader') lead(setup, parentPort, jobs);
  else help(setup);
}
