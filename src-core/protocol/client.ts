/** Typed calls over any transport: Electron's IPC, HTTP, or the service itself. */
import * as v from 'valibot';
import { fromFailure, MercerError, toFailure } from '../runtime/errors';
import { calls, type CallInput, type CallName, type CallOutput } from './calls';
import type { Host } from './messages';

export type Transport = Pick<Host<never>, 'request' | 'listen'>;

export interface CallOptions {
  /** A newer call in the same slot cancels this one. */
  slot?: string;
  onProgress?: (fraction: number, label: string) => void;
}

export interface Client {
  /** Rejects only with a `MercerError`. */
  call<Name extends CallName>(
    name: Name,
    input: CallInput<Name>,
    options?: CallOptions,
  ): Promise<CallOutput<Name>>;
}

export function createClient(transport: Transport): Client {
  const watchers = new Map<number, NonNullable<CallOptions['onProgress']>>();
  let lastId = 0;
  let listening = false;

  /** Not before it is needed: a host hands the events that it has kept to its first listener. */
  function listen(): void {
    if (listening) return;
    listening = true;
    transport.listen((event) => {
      if (event.type === 'progress') watchers.get(event.request)?.(event.fraction, event.label);
    });
  }

  return {
    async call(name, input, { slot, onProgress } = {}) {
      const id = ++lastId;
      if (onProgress) {
        listen();
        watchers.set(id, onProgress);
      }
      try {
        const reply = await transport.request({ id, name, input, slot });
        if (!reply.ok) throw fromFailure(reply.failure);
        return checkedOutput(name, reply.output);
      } catch (error) {
        throw error instanceof MercerError ? error : fromFailure(toFailure(error));
      } finally {
        watchers.delete(id);
      }
    },
  };
}

function checkedOutput<Name extends CallName>(name: Name, output: unknown): CallOutput<Name> {
  const result = v.safeParse(calls[name].output, output);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`the answer to ${name} is wrong at ${v.getDotPath(issue) ?? 'its root'}: ${issue.message}`);
}
