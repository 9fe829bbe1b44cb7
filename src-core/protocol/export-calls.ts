export const exportCalls = {} as const;
