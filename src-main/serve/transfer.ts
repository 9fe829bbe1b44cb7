/** Files reach `mercer serve` by upload and leave it by download, never by path. */
import type { IncomingMessage } from 'node:http';
import { win32 } from 'node:path';
import { uploadTooLarge } from '@core/protocol/transport';
import { fromFailure, usageError } from '@core/runtime/errors';

const NAME_LIMIT = 255;

export async function receiveUpload(
  request: IncomingMessage,
  givenName: string | null,
  limit: number,
): Promise<{ name: string; bytes: Uint8Array }> {
  // The name is only a label. Windows' rule drops folders written with either slash.
  const name = win32.basename(givenName ?? '').slice(-NAME_LIMIT);
  const size = Number(request.headers['content-length']);
  if (name === '' || !Number.isInteger(size)) throw usageError('An upload needs a name and a length.');
  if (size > limit) throw fromFailure(uploadTooLarge(name, limit));

  const bytes = new Uint8Array(size);
  let received = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes.set(chunk, received);
    received += chunk.length;
  }
  return { name, bytes };
}

/** RFC 8187's form of a name, which leaves no character that could end the header. */
export function downloadHeaders(name: string): Record<string, string> {
  const escaped = Buffer.from(name).toString('hex').replace(/../g, '%$&');
  return {
    'Content-Type': 'application/octet-stream',
    'Content-Disposition': `attachment; filename*=UTF-8''${escaped}`,
  };
}
