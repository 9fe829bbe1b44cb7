export const sumCalls = {} as const;
