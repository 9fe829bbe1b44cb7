import { predictFile } from './predicting';

export const predictJobs = { predictFile };
