export const sketchpadJobs = {};
