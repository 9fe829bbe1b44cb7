/** Reads a command's arguments, and refuses wrong ones with a usage error. */
import { parseArgs } from 'node:util';
import { parseNumber } from '@core/kernels/parameter';
import { usageError } from '@core/runtime/errors';
import { quote } from '@core/runtime/wording';
import type { Arguments, Command } from './command';
import { invocation, usageLine } from './help';
import { suggestion } from './suggestion';

export function parseArguments(command: Command, args: string[]): Arguments {
  const types = command.options.map(
    ({ name, value }) => [name, { type: value ? 'string' : 'boolean' }] as const,
  );
  // Strict parsing would refuse `--C -1` as ambiguous, where the user needs to hear that C is out of range.
  const { tokens } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });
  const operands: string[] = [];
  const given = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind === 'positional') operands.push(token.value);
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    const option = command.options.find((candidate) => `--${candidate.name}` === rawName);
    if (!option) throw unknownOption(command, args[token.index].split('=')[0]);
    if (!option.value && value !== undefined) throw usageError(`${rawName} takes no value.`);
    if (option.value && (value === undefined || (!inlineValue && value.startsWith('--')))) {
      throw usageError(`${rawName} needs a value: ${rawName} ${option.value}`);
    }
    given.set(name, [...(given.get(name) ?? []), value ?? '']);
  }
  checkOperands(command, operands);
  return {
    operands,
    has: (name) => given.has(name),
    value: (name) => given.get(name)?.at(-1),
    values: (name) => given.get(name) ?? [],
  };
}

function unknownOption(command: Command, typed: string): Error {
  const known = command.options.map(({ name }) => `--${name}`);
  const hint = suggestion(typed.replace(/^-+/, '--'), known) ?? `See ${invocation(command)} --help.`;
  return usageError(`Unknown option ${quote(typed)}. ${hint}`);
}

function checkOperands(command: Command, operands: string[]): void {
  const usage = `Usage: ${usageLine(command)}`;
  const next = command.operands.at(operands.length);
  if (next && !next.startsWith('[')) throw usageError(`${next} is missing. ${usage}`);
  const extra = operands.at(command.operands.length);
  if (extra !== undefined) throw usageError(`Unexpected argument ${quote(extra)}. ${usage}`);
}

export function numberOption(args: Arguments, name: string): number | undefined {
  const text = args.value(name);
  if (text === undefined) return undefined;
  const value = parseNumber(text);
  if (Number.isNaN(value)) throw usageError(`${name} must be a number, not ${quote(text)}.`);
  return value;
}

export function integerOption(args: Arguments, name: string, least: number, most = Infinity) {
  const text = args.value(name);
  if (text === undefined) return undefined;
  const value = parseNumber(text);
  if (Number.isSafeInteger(value) && value >= least && value <= most) return value;
  const range = most === Infinity ? `, ${least} or more` : ` from ${least} to ${most}`;
  throw usageError(`--${name} must be a whole number${range}, not ${quote(text)}.`);
}

export function choiceOption<Choice extends string>(
  args: Arguments,
  name: string,
  choices: readonly Choice[],
) {
  const text = args.value(name);
  if (text === undefined) return undefined;
  const choice = choices.find((candidate) => candidate === text);
  if (!choice) throw usageError(`--${name} must be one of ${choices.join(', ')}, not ${quote(text)}.`);
  return choice;
}
