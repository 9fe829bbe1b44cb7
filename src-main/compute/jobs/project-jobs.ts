export const projectJobs = {};
