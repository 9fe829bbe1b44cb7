export const featuresJobs = {};
