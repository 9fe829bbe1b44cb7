import { parse, stringify } from 'devalue';
import * as v from 'valibot';
import type { RawData, WebSocket } from 'ws';
import type { FileRef } from '@core/protocol/calls';
import type { ServerMessage } from '@core/protocol/transport';
import { toFailure } from '@core/runtime/errors';
import type { Service } from '../service/service';
import { recoveryCalls, type Recovery } from '../user-files/recovery';
import { PageSession } from './page-session';

const INVALID_DATA = 1007;
const NumberedSchema = v.object({ id: v.number() });

/** Carries one page's requests, replies and events, in order, until its socket closes. */
export function connectPage(
  socket: WebSocket,
  service: Service,
  recovery: Recovery,
  file?: FileRef,
): PageSession {
  const send = (message: ServerMessage) => socket.send(stringify(message));
  const host = recoveryCalls(recovery, service.files, (found) => session.keep(found));
  const session: PageSession = new PageSession(service, (event) => send({ event }), host);

  socket.on('message', (data) => {
    const request = decode(data);
    if (!v.is(NumberedSchema, request)) return socket.close(INVALID_DATA, 'Not a request.');
    session
      .request(request)
      .then((reply) => send({ request: request.id, reply }))
      .catch((error) => send({ request: request.id, reply: { ok: false, failure: toFailure(error) } }));
  });
  socket.on('error', () => socket.terminate());
  socket.on('close', () => {
    session.close();
    void recovery.leave();
  });

  if (file) send({ event: { type: 'open-file', file } });
  return session;
}

function decode(data: RawData): unknown {
  try {
    return Buffer.isBuffer(data) ? parse(data.toString()) : undefined;
  } catch {
    return undefined;
  }
}
