/** The benchmark's entry. Tables go to stdout and progress to stderr. A failed job or a differing answer fails it. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Bench, Finding, Job } from './bench';
import { jobs } from './jobs/catalog';
import { describeMachine, pinToCores } from './machine';
import { readOptions, usage } from './options';
import { markdown } from './report';

const mismatches = (findings: Finding[]) =>
  findings
    .filter((finding) => finding.kind === 'race')
    .flatMap(({ title, peers }) =>
      peers
        .filter(({ agrees }) => !agrees)
        .map(({ name, detail }) => `${title} differs from ${name}: ${detail}`),
    );

async function runJobs(bench: Bench, chosen: Job[], json?: string): Promise<string[]> {
  pinToCores(bench.threads);
  const machine = await describeMachine(bench);
  const findings: Finding[] = [];
  const failures: string[] = [];
  for (const job of chosen) {
    try {
      findings.push(...(await job.run(bench)));
    } catch (error) {
      failures.push(`${job.name} failed: ${error.message}`);
      console.error(`${job.name} failed; the reason follows the tables.`);
    }
    // After every job, so that an interrupted run keeps what it has measured.
    const { threads, repeats, quick } = bench;
    if (json)
      writeFileSync(json, JSON.stringify({ machine, threads, repeats, quick, findings, failures }, null, 2));
  }
  console.log(markdown(bench, machine, findings));
  return [...failures, ...mismatches(findings)];
}

/** Gives the exit code. */
export async function main(args: string[]): Promise<number> {
  if (args.includes('--help')) {
    console.log(usage(jobs));
    return 0;
  }
  let options: ReturnType<typeof readOptions>;
  try {
    options = readOptions(args, jobs);
  } catch (error) {
    console.error(`${error.message}\n\n${usage(jobs)}`);
    return 2;
  }

  const work = mkdtempSync(join(tmpdir(), 'mercer-bench-'));
  process.once('exit', () => rmSync(work, { recursive: true, force: true }));
  process.once('SIGINT', () => process.exit(130));
  const faults = await runJobs({ ...options.settings, work }, options.chosen, options.json).catch((error) => [
    error.message,
  ]);
  for (const fault of faults) console.error(`\n${fault}`);
  return faults.length > 0 ? 1 : 0;
}
