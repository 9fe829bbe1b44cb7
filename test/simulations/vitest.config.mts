import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.mts';

export default defineConfig({
  ...base,
  test: { include: ['test/simulations/*.sim.ts'], testTimeout: 3_600_000 },
});
