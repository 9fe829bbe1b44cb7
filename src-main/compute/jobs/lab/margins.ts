export const marginsJobs = {};
