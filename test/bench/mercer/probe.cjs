/** Preloaded into the built command: times each job from its order to its end, and writes that and the peak memory. */
const { writeFileSync } = require('node:fs');
const { isMainThread, Worker } = require('node:worker_threads');
const { peakBytes } = require('../peak-memory.cjs');

if (isMainThread) {
  const jobSeconds = {};
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (order, ...rest) {
    const started = performance.now();
    const hear = ({ type }) => {
      if (type !== 'finished') return;
      jobSeconds[order.name] = (jobSeconds[order.name] ?? 0) + (performance.now() - started) / 1000;
      this.off('message', hear);
    };
    this.on('message', hear);
    return postMessage.call(this, order, ...rest);
  };
  process.on('exit', () =>
    writeFileSync(process.env.MERCER_PROBE, JSON.stringify({ jobSeconds, peakBytes: peakBytes() })),
  );
}
