/** How a host hands files to the service and takes results away. Only hosts deal in paths. */
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { FileRef } from '@core/protocol/calls';
import { fileError } from '../compute/file-errors';
import type { HeldFile } from '../compute/file-source';
import type { Store } from './store';

export interface Files {
  /** The file is not opened until a call uses it. */
  addPath(path: string): FileRef;
  addBytes(name: string, bytes: Uint8Array): FileRef;
  read(id: string): Promise<{ name: string; bytes: Uint8Array }>;
  remove(id: string): void;
}

export const holdFile = (store: Store<HeldFile>, file: HeldFile): FileRef => ({
  id: store.add(file),
  name: file.name,
});

export const createFiles = (store: Store<HeldFile>): Files => ({
  addPath: (path) => holdFile(store, { name: basename(path), path }),
  addBytes: (name, bytes) => holdFile(store, { name, bytes }),
  async read(id) {
    const file = store.get(id);
    if ('bytes' in file) return file;
    try {
      return { name: file.name, bytes: await readFile(file.path) };
    } catch (error) {
      throw fileError('read', file.path, error);
    }
  },
  remove: (id) => store.remove(id),
});
