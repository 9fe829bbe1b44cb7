import type { Command } from '../command';

export const runProject: Command = {
  name: 'run',
  summary: '',
  operands: [],
  options: [],
  example: '',
  run: async () => 2,
};
