import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Any port will do: an SSH tunnel's local port need not be the server's. */
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?$/i;

export type Admission = { path: string; query: URLSearchParams } | { refusal: string };

/**
 * Every address starts with the token: `/TOKEN/path?query`. A cookie would not do, since browsers
 * send it to every other port of localhost as well.
 */
export function admit(
  { headers: { host = '', origin }, url = '' }: IncomingMessage,
  token: string,
): Admission {
  if (!LOOPBACK_HOST.test(host)) return { refusal: 'Mercer answers only at localhost or 127.0.0.1.' };
  if (origin !== undefined && origin !== `http://${host}`) {
    return { refusal: 'Mercer answers only its own page.' };
  }
  const [, given = '', path = '', query = ''] = /^\/([^/?]*)\/([^?]*)\??(.*)$/.exec(url) ?? [];
  if (!isSameSecret(given, token)) {
    return { refusal: 'Open the whole address that "mercer serve" printed, up to its last slash.' };
  }
  return { path, query: new URLSearchParams(query) };
}

function isSameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}
