import { execFileSync } from 'node:child_process';
import { startCommand } from './support/command';
import { expect, foundHost, test } from './support/fixture';
import { LINE_CSV } from './support/paths';

test.skip(process.platform !== 'linux', 'These set the X display and read the process table.');
test.beforeEach(() => test.skip(!foundHost('electron').path, foundHost('electron').reason));

function descendants(pid) {
  const table = execFileSync('ps', ['-ww', '-eo', 'pid=,ppid=,args='], { encoding: 'utf8' });
  const rows = [...table.matchAll(/^\s*(\d+)\s+(\d+) (.*)$/gm)];
  const below = (parent) =>
    rows.filter((row) => row[2] === parent).flatMap(([, id, , args]) => [{ id, args }, ...below(id)]);
  return below(String(pid));
}

test('mercer FILE starts Electron on that file, and stops it when it is stopped', async () => {
  const command = startCommand([LINE_CSV], { ELECTRON_RUN_AS_NODE: '1' });
  try {
    await expect
      .poll(() =>
        descendants(command.pid)
          .map(({ args }) => args)
          .join(),
      )
      .toContain('--type=renderer');
    const [electron] = descendants(command.pid);
    expect(electron.args).toContain(LINE_CSV);
    expect(electron.args.includes('--no-sandbox')).toBe(process.getuid() === 0);
    await command.stop();
    expect(() => process.kill(Number(electron.id), 0)).toThrow('ESRCH');
    expect(command.output()).toBe('');
  } finally {
    await command.stop();
  }
});

test('an Electron that dies at start-up is reported, and the app is served instead', async () => {
  const command = startCommand([], {
    DISPLAY: 'nonsense',
    WAYLAND_DISPLAY: '',
  });
  try {
    const page = await fetch(await command.url());
    expect(await page.text()).toContain('<title>Mercer</title>');
    expect(command.output()).toMatch(/^The desktop app cannot open because Electron failed to start \(.+\)/);
  } finally {
    await command.stop();
  }
});
