export const projectCalls = {} as const;
