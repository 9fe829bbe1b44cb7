/** The findings as Markdown. */
import { least } from 'd3-array';
import { MIB, type Bench, type Finding, type Limit, type Race, type Target, type Timing } from './bench';

const figure = (value: number, digits = 3) =>
  value.toLocaleString('en', { maximumSignificantDigits: digits });
const memory = ({ peakBytes }: Timing) => (peakBytes ? `${figure(peakBytes / MIB)} MiB` : '');
const verdict = (isMet: boolean) => (isMet ? 'met' : '**missed**');

function table(header: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const widths = header.map((_, j) => Math.max(3, ...[header, ...rows].map((row) => row[j].length)));
  const line = (cells: string[]) => `| ${cells.map((cell, j) => cell.padEnd(widths[j])).join(' | ')} |`;
  return [[header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n')];
}

/** Each target beside the ratio reached. One whose peer did not run is left out. */
function targetsOf({ mercer, peers }: Race, targets: Target[]): string {
  const judged = targets.flatMap(({ times, peer: name }) => {
    const peer = name ? peers.find((each) => each.name === name) : least(peers, (each) => each.seconds);
    if (!peer) return [];
    const ratio = peer.seconds / mercer.seconds;
    return `${times}× ${name ?? 'the fastest'}: ${verdict(ratio >= times)} (${figure(ratio)}×)`;
  });
  return judged.join('; ');
}

function limitRow({ title, value, unit, must, goal }: Limit): string[] {
  const bound = (most?: number) =>
    most === undefined ? '' : `${figure(most, 4)}: ${verdict(value <= most)}`;
  return [title, `${figure(value, 4)} ${unit}`, bound(must), bound(goal)];
}

export function markdown(bench: Bench, machine: string, findings: Finding[]): string {
  const races = findings.filter((finding) => finding.kind === 'race');
  function speed({ operations }: Race, { seconds, samples }: Timing): string {
    const text = operations ? `${figure(operations / seconds / 1e9)} GFLOP/s` : `${figure(seconds)} s`;
    return samples.length < bench.repeats ? `${text} †` : text;
  }
  const ownRows = races.map((race) => [
    race.title,
    speed(race, race.mercer),
    race.operations ? '' : `${figure(race.mercer.wallSeconds)} s`,
    race.operations ? '' : memory(race.mercer),
    race.oneThread ? `${figure(race.oneThread.seconds / race.mercer.seconds)}×` : '',
    targetsOf(race, race.must),
    targetsOf(race, race.goal),
  ]);
  const peerRows = races.flatMap((race) =>
    race.peers.map((peer, index) => [
      index === 0 ? race.title : '',
      peer.name,
      speed(race, peer),
      race.operations ? '' : memory(peer),
      `${figure(peer.seconds / race.mercer.seconds)}×`,
      peer.agrees ? peer.detail : `**MISMATCH**: ${peer.detail}`,
    ]),
  );
  const runs =
    bench.repeats > 1
      ? `Medians of ${bench.repeats} runs; † is one run, of over ${bench.onceOver} s.`
      : 'One run each.';
  return [
    ...(bench.quick
      ? ['**A quick run: the data were shrunk, so these figures only show that the jobs work.**']
      : []),
    `${machine} ${runs}`,
    ...table(
      ['Job', 'Mercer', 'Whole command', 'Peak memory', 'Gain over 1 thread', 'Must reach', 'Goal'],
      ownRows,
    ),
    ...table(['Job', 'Peer', 'Its speed', 'Peak memory', "Mercer's speed-up", 'Answers'], peerRows),
    ...table(
      ['Figure', 'Measured', 'Must stay under', 'Goal'],
      findings.filter((finding) => finding.kind === 'limit').map(limitRow),
    ),
  ].join('\n\n');
}
