import type { Handlers } from '../context';

export const reportHandlers: Handlers<'report.'> = {};
