import type { Command } from './command';
import { alignColumns } from './format';

export const invocation = ({ name }: Command): string => `mercer ${name}`.trim();

const synopsis = (command: Command): string => [invocation(command), ...command.operands].join(' ');

export const usageLine = (command: Command): string =>
  synopsis(command) + (command.options.length > 0 ? ' [options]' : '');

const indented = (rows: string[][]): string[] => alignColumns(rows).map((line) => `  ${line}`);

export const generalHelp = (commands: Command[]): string[] => [
  'Mercer: a workbench for kernel machines.',
  '',
  'Usage:',
  ...indented([
    ...commands.map((command) => [synopsis(command), command.summary]),
    ['mercer COMMAND --help', 'Show the options of a command.'],
    ['mercer --version', 'Show the version.'],
  ]),
  '',
  'Examples:',
  ...indented(commands.map(({ example }) => [example])),
  '',
  'The exit code is 0 on success, 1 for a problem with the data or the fit, and 2 for wrong usage.',
];

export const commandHelp = (command: Command): string[] => [
  `Usage: ${usageLine(command)}`,
  '',
  command.summary,
  '',
  'Options:',
  ...indented(command.options.map(({ name, value = '', help }) => [`--${name} ${value}`.trim(), help])),
  '',
  'Example:',
  `  ${command.example}`,
];
