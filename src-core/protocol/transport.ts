/** How the two hosts carry the protocol's messages: Electron's preload, and `mercer serve`. */
import * as v from 'valibot';
import { FAILURE_KINDS, toFailure, type Failure } from '../runtime/errors';
import { quote } from '../runtime/wording';
import type { FileRef } from './calls';
import { EventSchema, type Reply, type Request, type WindowState } from './messages';

export const ReplySchema = v.variant('ok', [
  v.object({ ok: v.literal(true), output: v.unknown() }),
  v.object({
    ok: v.literal(false),
    failure: v.object({ kind: v.picklist(FAILURE_KINDS), message: v.string() }),
  }),
]);

/** Errors lose their kind between processes, so every answer travels as a value. */
export async function toReply(action: () => unknown): Promise<Reply> {
  try {
    return { ok: true, output: await action() };
  } catch (error) {
    return { ok: false, failure: toFailure(error) };
  }
}

/** What the preload exposes as `window.mercer`. */
export interface DesktopBridge<DroppedFile> {
  connect(listener: (event: unknown) => void): void;
  request(request: Request): Promise<unknown>;
  pickFile(): Promise<unknown>;
  addFile(file: DroppedFile): Promise<unknown>;
  saveFile(file: FileRef): Promise<unknown>;
  showState(state: WindowState): void;
}

/** What `mercer serve` sends down a page's socket, encoded by devalue. The page sends requests. */
export const ServerMessageSchema = v.union([
  v.object({ event: EventSchema }),
  v.object({ request: v.number(), reply: ReplySchema }),
]);
export type ServerMessage = v.InferOutput<typeof ServerMessageSchema>;

const MEGABYTE = 2 ** 20;
export const UPLOAD_LIMIT = 1024 * MEGABYTE;

export function uploadTooLarge(name: string, limit = UPLOAD_LIMIT): Failure {
  const advice = 'Name it on the command line instead.';
  return {
    kind: 'data',
    message: `${quote(name)} is over the ${limit / MEGABYTE} MB upload limit. ${advice}`,
  };
}
