/** The entry of the command line. Every failure ends as one message and an exit code. */
import { toFailure, type FailureKind } from '@core/runtime/errors';
import { startEarlyWorker } from '../compute/early-worker';
import { note, openTerminal } from './terminal';

/** 130 is what a shell reports for Ctrl-C. */
const EXIT_CODES: Record<FailureKind, number> = { data: 1, internal: 1, usage: 2, cancelled: 130 };

function fail(error: unknown): void {
  const { kind, message } = toFailure(error);
  note(kind === 'cancelled' ? message : `Error: ${message}`);
  process.exitCode = EXIT_CODES[kind];
}

openTerminal();
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
const args = process.argv.slice(2);
// A command and its operand: there will be computing to do.
if (args.length > 1) startEarlyWorker();
import('./run').then(({ run }) => run(args)).then((code) => (process.exitCode = code ?? 0), fail);
