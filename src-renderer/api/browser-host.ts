import * as v from 'valibot';
import { FileRefSchema, type FileRef } from '@core/protocol/calls';
import type { Host } from '@core/protocol/messages';
import { UPLOAD_LIMIT, uploadTooLarge } from '@core/protocol/transport';
import { dataError, fromFailure } from '@core/runtime/errors';
import { quote } from '@core/runtime/wording';
import { createEventHub } from './event-hub';
import { DISCONNECTED, openServerSocket } from './server-socket';

const DOWNLOAD_GRACE_MS = 60_000;

export function browserHost(): Host<File> {
  const { emit, listen } = createEventHub();
  const page = crypto.randomUUID();
  const socket = openServerSocket(page, emit);

  async function addFile(file: File): Promise<FileRef> {
    if (file.size > UPLOAD_LIMIT) throw fromFailure(uploadTooLarge(file.name));
    // A dropped folder or a deleted file would otherwise look like a broken connection.
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => {
        throw dataError(`${quote(file.name)} could not be read. Is it a folder?`);
      });
    await socket.settled;
    const response = await transfer({ page, name: file.name }, { method: 'POST', body: file });
    return v.parse(FileRefSchema, await response.json());
  }

  return {
    kind: 'browser',
    request: socket.request,
    listen,
    addFile,
    async pickFile() {
      const file = await chooseFile();
      return file && addFile(file);
    },
    async saveFile({ id, name }) {
      const href = URL.createObjectURL(await (await transfer({ id })).blob());
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
      return true;
    },
    // A browser has no native menus or dialogs to keep in step.
    showState() {},
  };
}

async function transfer(query: Record<string, string>, init?: RequestInit): Promise<Response> {
  const response = await fetch(`files?${new URLSearchParams(query)}`, init).catch(() => {
    throw fromFailure(DISCONNECTED);
  });
  if (!response.ok) throw dataError(await response.text());
  return response;
}

function chooseFile(): Promise<File | null> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // Safari sends no events to an input that is outside the document.
  document.body.append(input);
  return new Promise<File | null>((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0] ?? null));
    input.addEventListener('cancel', () => resolve(null));
    input.click();
  }).finally(() => input.remove());
}
