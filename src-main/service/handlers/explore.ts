import type { Handlers } from '../context';

export const exploreHandlers: Handlers<'explore.'> = {};
