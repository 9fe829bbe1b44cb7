import { createClient } from '@core/protocol/client';
import { host } from './host';

export const client = createClient(host);
