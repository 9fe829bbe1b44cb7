export const sumJobs = {};
