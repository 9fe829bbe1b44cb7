export const exploreCalls = {} as const;
