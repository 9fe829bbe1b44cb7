/** A command's own service, reached through the same client as the window uses. */
import { stat } from 'node:fs/promises';
import type { CallInput, CallName, CallOutput, CallPartial, OpenedData } from '@core/protocol/calls';
import { createClient } from '@core/protocol/client';
import type { Event } from '@core/protocol/messages';
import { cancelledError } from '@core/runtime/errors';
import { type ReadChoices, valueChoices } from '@core/table/choices';
import type { Files } from '../service/files';
import { createService, type ServiceOptions } from '../service/service';
import { forecast } from './forecast';
import { progressLine } from './progress';
import { withOtherFlags } from './read-options';
import { showStatus } from './terminal';

const SLOT = 'command';
/** A file this large takes long enough to read for the helpers to start meanwhile, and its fit will use them. */
const HEAVY_FILE_BYTES = 50_000;
/** The calls that fit the model of their input. */
const FITTING: CallName[] = ['model.fit', 'validation.run', 'tuning.sweep'];

export interface Session {
  /** Shows progress, and is cancelled by Ctrl-C. */
  call: <Name extends CallName>(
    name: Name,
    input: CallInput<Name>,
    onPartial?: (partial: CallPartial<Name>) => void,
  ) => Promise<CallOutput<Name>>;
  /** With `like`, its types and the choices about its values come from that data set. */
  openData: (path: string, choices: ReadChoices, like?: string) => Promise<OpenedData>;
  files: Files;
}

export async function withSession(options: ServiceOptions, work: (session: Session) => Promise<void>) {
  const service = createService(options);
  let listener: (event: Event) => void = () => {};
  const client = createClient({
    request: (request) => service.request(request, (event) => listener(event)),
    listen(newListener) {
      listener = newListener;
      return () => (listener = () => {});
    },
  });

  let interrupted = false;
  // A file that is being written is finished first. A second Ctrl-C ends the process outright.
  function interrupt(): void {
    interrupted = true;
    void client.call('job.cancel', { slot: SLOT });
  }
  const call: Session['call'] = async (name, input, onPartial) => {
    if (FITTING.includes(name)) {
      const order = input as CallInput<'estimate.fits'>;
      // Wrong settings are for the call itself to report.
      const estimate = await client.call('estimate.fits', order).catch(() => null);
      if (estimate) forecast(estimate, order.settings);
    }
    if (interrupted) throw cancelledError();
    const started = performance.now();
    const onProgress = (fraction: number, label: string) =>
      showStatus(progressLine(fraction, label, (performance.now() - started) / 1000));
    return client.call(name, input, { slot: SLOT, onProgress, onPartial });
  };

  const files: Files = {
    ...service.files,
    addPath(path) {
      // The job that opens it says what is wrong with it.
      stat(path).then(
        ({ size }) => size >= HEAVY_FILE_BYTES && service.expectHeavyWork(),
        () => {},
      );
      return service.files.addPath(path);
    },
  };
  const openData: Session['openData'] = async (path, choices, like) => {
    const file = files.addPath(path).id;
    const { dataset, summary } = await call('data.open', { file, choices, like, transient: true });
    // Only the flags about values reach a test file.
    const doubts = summary.reading.doubts.map(({ message, other }) => ({
      message,
      other: like === undefined ? other : { ...other, choices: valueChoices(other.choices) },
    }));
    return { dataset, summary: { ...summary, warnings: withOtherFlags(summary.warnings, doubts) } };
  };

  process.once('SIGINT', interrupt);
  try {
    await work({ call, files, openData });
  } finally {
    process.off('SIGINT', interrupt);
    void service.close();
  }
}
