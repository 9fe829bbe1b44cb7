import type { Handlers } from '../../context';

export const sumHandlers: Handlers<'lab.sum.'> = {};
