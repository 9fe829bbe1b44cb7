export const inspectorJobs = {};
