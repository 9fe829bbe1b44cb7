/** A Gaussian SVM in libsvm-js's WebAssembly build. The answer is the dual objective, summed over pairs. */
const { readFileSync } = require('node:fs');
const { peakBytes } = require('../peak-memory.cjs');

const CACHE_MB = 1000;

function standardise(rows) {
  for (const j of rows[0].keys()) {
    const mean = rows.reduce((sum, row) => sum + row[j], 0) / rows.length;
    const variance = rows.reduce((sum, row) => sum + (row[j] - mean) ** 2, 0) / rows.length;
    for (const row of rows) row[j] = (row[j] - mean) / (Math.sqrt(variance) || 1);
  }
  return rows;
}

async function main({ file, C, gamma }) {
  // The library gives the objective only in what it prints.
  let printed = '';
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (text) => Boolean((printed += text));

  const Svm = await require('libsvm-js/wasm');
  const lines = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  const cells = lines.map((line) => line.split(','));
  const classes = [...new Set(cells.map((row) => row.at(-1)))];
  const labels = cells.map((row) => classes.indexOf(row.at(-1)));
  const rows = cells.map((row) => row.slice(0, -1).map(Number));

  const started = performance.now();
  new Svm({ cost: C, gamma, cacheSize: CACHE_MB }).train(standardise(rows), labels);
  const seconds = (performance.now() - started) / 1000;
  const objective = [...printed.matchAll(/obj = ([^,]+),/g)].reduce((sum, [, value]) => sum - value, 0);
  write(`${JSON.stringify({ seconds, peakBytes: peakBytes(), answer: [objective] })}\n`);
}

main(JSON.parse(process.argv[2]));
