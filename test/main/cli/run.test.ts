import { expect, test } from 'vitest';
import { pack } from '@core/project/archive';
import { writeProjectFile } from '@core/project/project-file';
import { compareWords } from '../../../src-renderer/report/command-words';
import { addSearch, addSweep, projectOf } from '../../core/report/projects';
import { builtCli } from './built-cli';

const CSV = [
  'x,z,y',
  ...Array.from({ length: 20 }, (_, i) => `${i},${(i * 7) % 11},${Math.sin(i / 3)}`),
].join('\n');
const cli = builtCli({ 'wave.csv': CSV });

function save(name, { work }) {
  const data = { name: 'wave.csv', packed: pack(new TextEncoder().encode(CSV)) };
  cli.write(name, writeProjectFile({ data, testFiles: new Map(), work }));
}

test('run says plainly whether the saved numbers hold, and reports the new ones', async () => {
  const project = projectOf('wave.csv', CSV);
  const { cells } = addSweep(project, { lambda: [0.001, 1] }, { nested: true });
  save('sound.mercer', project);
  cells[0].metrics.rmse = 0.000123;
  save('altered.mercer', project);

  const sound = await cli.run('run sound.mercer --report sound.html');
  expect(sound.stdout).toMatch(/Nested score: RMSE .*All \d+ saved numbers came out the same/s);
  const altered = await cli.run('run altered.mercer --report altered.html');
  expect(altered.stderr).toMatch(/^Warning: 1 of \d+ saved numbers came out differently/);
  expect(altered.stdout).toMatch(/sweep 1, lambda=0.001, rmse +0.000123 /);
  expect(cli.read('altered.html')).toBe(cli.read('sound.html'));
});

test("a search's copied command gives the search's numbers", async () => {
  const project = projectOf('wave.csv', CSV, { settings: { scale: 'minmax' }, metric: 'mae' });
  const { candidates } = addSearch(project, { nested: false }).found;
  const copied = await cli.json(`${compareWords({ ...project, ...project.work }).join(' ')} --no-nested`);
  expect(copied.best.params).toEqual(candidates[0].params);
  candidates.forEach(({ score }, place) => expect(copied.candidates[place].score).toBeCloseTo(score, 9));
});

test.each([
  ['run wave.csv', 1, /project/],
  ['run wave.csv --report wave.csv', 2, /--report would overwrite the input/],
])('%s is refused', async (line, code, message) => {
  expect(await cli.run(line)).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) });
});
