import { parse, stringify } from 'devalue';
import * as v from 'valibot';
import type { Event, Reply, Request } from '@core/protocol/messages';
import { ServerMessageSchema } from '@core/protocol/transport';
import type { Failure } from '@core/runtime/errors';

export const DISCONNECTED: Failure = {
  kind: 'data',
  message: 'The connection to Mercer was lost. Check that "mercer serve" is running, then reload this page.',
};

export interface ServerSocket {
  /** Resolves once the connection has been made, or has failed. */
  settled: Promise<unknown>;
  request: (request: Request) => Promise<Reply>;
}

/** The page's line to `mercer serve`. Unlike JSON, devalue keeps typed arrays, NaN and Infinity. */
export function openServerSocket(page: string, emit: (event: Event) => void): ServerSocket {
  const socket = new WebSocket(new URL(`socket?page=${page}`, location.href.replace(/^http/, 'ws')));
  const waiting = new Map<number, (reply: Reply) => void>();
  const settled = new Promise((resolve) => {
    socket.addEventListener('open', resolve);
    socket.addEventListener('close', resolve);
  });

  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    const message = v.parse(ServerMessageSchema, parse(data));
    if ('event' in message) return emit(message.event);
    waiting.get(message.request)?.(message.reply);
    waiting.delete(message.request);
  });
  socket.addEventListener('close', () => {
    for (const answer of waiting.values()) answer({ ok: false, failure: DISCONNECTED });
    waiting.clear();
    emit({ type: 'failure', ...DISCONNECTED });
  });

  async function request(message: Request): Promise<Reply> {
    await settled;
    if (socket.readyState !== WebSocket.OPEN) return { ok: false, failure: DISCONNECTED };
    socket.send(stringify(message));
    return new Promise((answer) => waiting.set(message.id, answer));
  }

  return { settled, request };
}
