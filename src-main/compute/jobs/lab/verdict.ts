export const verdictJobs = {};
