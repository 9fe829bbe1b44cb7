export const liftJobs = {};
