import type { Handlers } from '../context';
import { version } from '../version';

export const appHandlers: Handlers<'app.' | 'job.'> = {
  'app.info': (_input, { threads }) => ({ version, threads }),
  'job.cancel'({ slot }, { slots }) {
    slots.cancel(slot);
    return {};
  },
};
