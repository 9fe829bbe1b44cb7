import type { Handlers } from '../context';

export const importHandlers: Handlers<'import.'> = {};
