import type { Handlers } from '../context';

export const projectHandlers: Handlers<'project.' | 'file.'> = {};
