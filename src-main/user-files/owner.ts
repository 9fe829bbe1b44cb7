/** Names a running process in a file name, so that another can tell later whether it has ended. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { hostname, uptime } from 'node:os';

const linux = process.platform === 'linux';
const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 8);

/** Linux machines often share a home folder. Elsewhere a host's name may change with its network. */
const machine = () => digest(linux ? hostname() : '');

/** Tells a Linux process from a later one with the same number; null if it has ended. */
function birthmark(pid: number): string | null {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    // After the name come the state and, 19 fields on, the time at which it started.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (fields[0] === 'Z') return null;
    return digest(readFileSync('/proc/sys/kernel/random/boot_id', 'utf8') + fields[19]);
  } catch {
    return null;
  }
}

const UNMARKED = '0';

export const thisProcess = (): string => `${machine()}-${process.pid}-${birthmark(process.pid) ?? UNMARKED}`;

/** `lastSeen` is a time at which it was running. One on another machine is taken to be running still. */
export function hasEnded(owner: string, lastSeen: number): boolean {
  const [itsMachine, pid, mark] = owner.split('-');
  if (itsMachine !== machine()) return false;
  if (mark !== UNMARKED) return birthmark(Number(pid)) !== mark;
  if (lastSeen < Date.now() - uptime() * 1000) return true;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch {
    // Either there is no such process, or its number has passed to another user's.
    return true;
  }
}
