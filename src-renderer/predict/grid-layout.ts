import type { PredictionTable } from '@core/protocol/predict-calls';
import { formatCount, formatValue } from '../ui/format';

const CHARACTER_WIDTH = 7.5;
const [LEAST_CHARACTERS, MOST_CHARACTERS] = [7, 26];
const PADDING = 26;
/** Room for a class's shape, or the cross on a mistake. */
const MARK_WIDTH = 20;

/** Where each column lies, in pixels: as wide as its name and its likely cells. Flags are mostly blank, so they go last unless they lead. */
export function layOut({ all: { summary }, columns: roles, reasons }: PredictionTable, flagsLead: boolean) {
  const gutter = 32 + CHARACTER_WIDTH * formatCount(summary.rows).length;
  let width = gutter;
  const isLast = (index: number) => Number(!flagsLead && roles[index].role === 'flags');
  const order = [...roles.keys()].sort((a, b) => isLast(a) - isLast(b));
  const columns = order.map((index) => {
    const { name, type, levels = [], min = 0, max = 0 } = summary.columns[index];
    const { role, feature } = roles[index];
    const texts = role === 'flags' ? reasons.map(({ text }) => text) : levels;
    const longest = texts.reduce((most, { length }) => Math.max(most, length), 0);
    const digits =
      role === 'output' || role === 'bound' || role === 'prediction'
        ? 9
        : Math.min(14, 2 + Math.max(`${min}`.length, `${max}`.length));
    const cell = { number: digits, date: 16, category: longest, text: longest || MOST_CHARACTERS }[type];
    const characters = Math.min(MOST_CHARACTERS, Math.max(LEAST_CHARACTERS, name.length, cell));
    const mark = type === 'category' && (role === 'prediction' || role === 'target') ? MARK_WIDTH : 0;
    const size = Math.ceil(PADDING + mark + CHARACTER_WIDTH * characters);
    width += size;
    return { index, name, role, feature, isNumber: type === 'number', start: width - size, size };
  });
  return { gutter, width, columns };
}

/** Keeps trailing zeros, so that the points of like numbers line up. */
export function formatOutput(value: number, isPrediction: boolean): string {
  const size = Math.abs(value);
  if (size >= 1e5 || (isPrediction && size < 1e-3)) return formatValue(value, 5);
  return (isPrediction ? value.toPrecision(5) : value.toFixed(3)).replace('-', '−');
}
