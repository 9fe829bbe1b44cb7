import { randomUUID } from 'node:crypto';
import { access, constants, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileError } from '../compute/file-errors';

/** Replaces the file whole or leaves it as it was. A link is followed, and permissions are kept. */
export async function writeAtomically(path: string, bytes: Uint8Array): Promise<void> {
  try {
    const existing = await stat(path).catch(() => null);
    if (!existing) return await writeAndRename(path, bytes);
    // A device or a pipe must be written to, not replaced.
    if (!existing.isFile()) return await writeFile(path, bytes);
    await access(path, constants.W_OK);
    await writeAndRename(await realpath(path), bytes, existing.mode);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

async function writeAndRename(path: string, bytes: Uint8Array, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.mercer-${randomUUID()}.tmp`);
  const handle = await open(draft, 'wx', mode);
  try {
    try {
      await handle.writeFile(bytes);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}
