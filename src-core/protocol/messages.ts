/** What travels between the window and the service, whatever carries it. */
import * as v from 'valibot';
import { FAILURE_KINDS, type Failure } from '../runtime/errors';
import { FileRefSchema, type FileRef } from './calls';

export const RequestSchema = v.object({
  /** Chosen by the caller; events about this request carry it. */
  id: v.number(),
  name: v.string(),
  input: v.unknown(),
  /** A newer request in the same slot cancels the older one, and so does `job.cancel`. */
  slot: v.optional(v.pipe(v.string(), v.maxLength(100))),
});
export type Request = v.InferOutput<typeof RequestSchema>;

export type Reply = { ok: true; output: unknown } | { ok: false; failure: Failure };

export const MENU_COMMANDS = [
  'open',
  'close',
  'save-model',
  'show-data',
  'show-fit',
  'show-compare',
  'show-tune',
  'cancel',
  'theme-system',
  'theme-light',
  'theme-dark',
] as const;
export type MenuCommand = (typeof MENU_COMMANDS)[number];

export const EventSchema = v.variant('type', [
  v.object({ type: v.literal('progress'), request: v.number(), fraction: v.number(), label: v.string() }),
  v.object({ type: v.literal('partial'), request: v.number(), partial: v.unknown() }),
  v.object({ type: v.literal('menu'), command: v.picklist(MENU_COMMANDS) }),
  /** A file named on the command line or handed over by the system. */
  v.object({ type: v.literal('open-file'), file: FileRefSchema }),
  v.object({ type: v.literal('failure'), kind: v.picklist(FAILURE_KINDS), message: v.string() }),
]);
export type Event = v.InferOutput<typeof EventSchema>;

/** What the window needs from its host: Electron's main process, or a browser and `mercer serve`. */
export interface Host<DroppedFile> {
  readonly kind: 'desktop' | 'browser';
  request(request: Request): Promise<Reply>;
  /** Events sent before the first listener are kept for it. Returns a function that stops listening. */
  listen(listener: (event: Event) => void): () => void;
  /** Asks the user for a file; null if they decline. */
  pickFile(): Promise<FileRef | null>;
  /** Hands a dropped or generated file to the service. */
  addFile(file: DroppedFile): Promise<FileRef>;
  /** Lets the user keep a file that the service holds; false if they decline. */
  saveFile(file: FileRef): Promise<boolean>;
  /** Tells native menus and dialogs which theme is on and which commands apply now. */
  showState(state: { theme: 'system' | 'light' | 'dark'; enabled: MenuCommand[] }): void;
}
