/** Kernel ridge on 1,000 centres, at 100,000 and 1,000,000 generated rows. */
import { MIB, type Bench, type Finding, type Job } from '../bench';
import { fitAndRegress } from '../mercer/command';
import { race } from '../race';
import { python } from '../spawn';
import { generatedTable, heldOutTable, readCsv } from '../tables';

const [GAMMA, LAMBDA] = [0.05, 1e-7];
/** Each program draws its own centres, so errors differ a little by chance; more than this is a fault. */
const CHANCE = 1.02;

async function raceOn(bench: Bench, rows: number, peer: string, entry: string) {
  const [file, test] = [generatedTable(bench, rows), heldOutTable(bench)];
  const centers = bench.quick ? 200 : 1000;
  const options = { model: 'krr', kernel: `gaussian(gamma=${GAMMA})`, lambda: LAMBDA, centers };
  const truth = readCsv(test)
    .slice(1)
    .map((row) => Number(row.at(-1)));
  const rmse = (predicted: number[]) =>
    Math.sqrt(truth.reduce((sum, y, i) => sum + (y - predicted[i]) ** 2, 0) / truth.length);

  const title = `Nyström fit, ${rows.toLocaleString('en')} rows`;
  const errors: Finding[] = [];
  const result = await race<number[]>(bench, {
    title,
    mercer: (threads) => fitAndRegress(bench, file, test, { ...options, threads }),
    peers: { [peer]: python(bench, entry, { file, test, gamma: GAMMA, penalty: LAMBDA, centers }) },
    compare(...answers) {
      const [mine, theirs] = answers.map(rmse);
      const value = mine / theirs;
      errors.push({
        kind: 'limit',
        title: `${title}: held-out RMSE`,
        value,
        unit: "× scikit-learn's",
        must: 1,
      });
      return {
        agrees: value <= CHANCE,
        detail: `held-out RMSE ${theirs.toFixed(4)}, Mercer's ${mine.toFixed(4)}`,
      };
    },
    skipOneThread: rows > 100_000,
  });
  return { result, errors };
}

export const nystrom: Job = {
  name: 'nystrom',
  async run(bench) {
    const small = await raceOn(bench, 100_000, 'Nystroem + Ridge', 'fits.nystroem');
    const large = await raceOn(bench, 1_000_000, 'Nystroem + Ridge, in blocks', 'fits.nystroem_in_blocks');
    const { title, mercer } = large.result;
    const growth = mercer.seconds / small.result.mercer.seconds;
    return [
      small.result,
      large.result,
      ...small.errors,
      ...large.errors,
      {
        kind: 'limit',
        title: `${title}: peak memory`,
        value: mercer.peakBytes / MIB,
        unit: 'MiB',
        must: 2048,
      },
      { kind: 'limit', title: `${title}: time`, value: growth, unit: '× that of a tenth of the rows' },
    ];
  },
};
