/** The open data, for controls that offer its columns. */
import { createContext } from 'svelte';
import type { FitSession } from '../fit/fit-session.svelte';
import { withKernelColumns } from './kernel-columns';

export const [useSession, provideSession] = createContext<() => FitSession | null>();

/** Makes features of the columns that the kernel names. */
export function adoptColumns(session: FitSession, kernel: string, replaced: string): void {
  const { problem } = session.request;
  const suited = withKernelColumns(problem, session.data.summary, kernel, replaced);
  if (suited !== problem) session.setProblem(suited);
}
