import type { Command } from '../command';

export const exportModel: Command = {
  name: 'export',
  summary: '',
  operands: [],
  options: [],
  example: '',
  run: async () => 2,
};
