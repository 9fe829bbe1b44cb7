import { dataError, type MercerError } from '@core/runtime/errors';
import { quote } from '@core/runtime/wording';

const REASONS: Record<string, string> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links go round in a circle',
  EBUSY: 'another program is using it',
  ENOSPC: 'the disk is full',
  EFBIG: 'it is larger than the system allows',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the disk is read-only',
  EIO: 'the disk reported an error',
};

/** A system error as a sentence for the user. */
export function fileError(action: 'read' | 'write', name: string, error: unknown): MercerError {
  const code = (error as NodeJS.ErrnoException).code ?? 'an unknown error';
  const absent = action === 'read' ? 'the file does not exist' : 'its folder does not exist';
  const reason = code === 'ENOENT' ? absent : (REASONS[code] ?? `the system reported ${code}`);
  return dataError(`Cannot ${action} ${quote(name)}: ${reason}.`);
}
