/** A helper thread: it sleeps until its leader forks, then takes indices until none is left. */
import { receiveMessageOnPort } from 'node:worker_threads';
import { createEngine } from '@core/linalg/simd/load';
import { toFailure } from '@core/runtime/errors';
import { findTask, serialJob } from '@core/runtime/job';
import { Board } from './board';
import { runTask } from './fork';
import type { Fork, HelperSetup, TaskResult } from './messages';

/** Never returns; the main thread ends it with the rest of the team. */
export function help({ module, board: buffer, cancelFlag, helper, port }: HelperSetup): never {
  const board = new Board(buffer);
  const send = (result: TaskResult) => port.postMessage(result);
  let received = 0;
  const receive = (): unknown => {
    board.awaitRing(helper, received++);
    return receiveMessageOnPort(port)?.message;
  };

  const memory = receive() as WebAssembly.Memory;
  const engine = createEngine(module, memory);
  for (;;) {
    const fork = receive() as Fork;
    // Growing by 0 refreshes this thread's view after another thread has grown the memory.
    if (memory.buffer.byteLength < fork.heapBytes) memory.grow(0);
    const job = serialJob(engine, { memoryBudget: fork.memoryBudget, cancelFlag });
    for (let index = board.claim(fork); index !== null; index = board.claim(fork)) {
      try {
        const output = runTask(job, findTask(fork.task), fork.input as never, index);
        if (output !== undefined || fork.reportsAll) send({ index, output });
      } catch (error) {
        send({ index, failure: toFailure(error) });
        board.abandon(fork);
      }
      board.finish();
    }
  }
}
