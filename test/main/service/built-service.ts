import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { defaultSettings } from '@core/learners/catalog';
import { proposeProblem } from '@core/learners/problem';
import { createClient } from '@core/protocol/client';
import { createService } from '../../../src-main/service/service';
import { bundle, scratchFolder } from '../../support/bundle';

/** Builds the workers, and gives a function that starts a service with a client of its own. */
export function builtService() {
  const folder = scratchFolder();
  const services = [];
  beforeAll(() => bundle(folder, { worker: 'src-main/compute/worker.ts' }));
  afterAll(() => Promise.all(services.map((service) => service.close())));

  return function connect(threads) {
    const service = createService({ threads, workerFile: join(folder, 'worker.js') });
    services.push(service);
    const listeners = new Set();
    const { call } = createClient({
      request: (request) => service.request(request, (event) => listeners.forEach((hear) => hear(event))),
      listen(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    });
    const add = (text) => service.files.addBytes('data.csv', Buffer.from(text)).id;
    /** Opens the text, and gives the input of a fit to it. */
    async function prepare(text, settings = {}) {
      const { dataset, summary } = await call('data.open', { file: add(text) });
      const problem = proposeProblem(summary);
      return { dataset, problem, settings: { ...defaultSettings(problem.task, summary.rows), ...settings } };
    }
    return { service, call, add, prepare };
  };
}
