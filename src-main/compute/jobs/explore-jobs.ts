export const exploreJobs = {};
