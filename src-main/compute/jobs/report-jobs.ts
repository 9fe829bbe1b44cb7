export const reportJobs = {};
