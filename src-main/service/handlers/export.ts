import type { Handlers } from '../context';

export const exportHandlers: Handlers<'export.'> = {};
