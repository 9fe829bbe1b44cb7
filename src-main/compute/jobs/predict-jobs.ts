import { predictFile, predictRow, predictTable } from './predicting';

export const predictJobs = { predictFile, predictRow, predictTable };
