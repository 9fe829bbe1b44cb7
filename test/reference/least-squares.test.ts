import { expect, test } from 'vitest';
import { fitCsv, largestGap } from '../contracts/fit-csv';
import { recordedCases, recordedRows, tableText } from './recorded';

test.each(recordedCases('least-squares'))('matches to 1e-6: %s', (_, { table, settings, scores }) => {
  const fitted = fitCsv(tableText(table), settings);
  expect(largestGap(recordedRows(fitted.scores), scores.flat())).toBeLessThan(1e-6);
});
