/** The benchmark's entry. `run.mjs` loads it as an ES module; import other modules statically. */
import { CLI } from '../e2e/support/paths';

export async function main(args: string[]): Promise<number> {
  console.log(CLI, args);
  return 0;
}
