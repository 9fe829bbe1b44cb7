/** What the preload may ask of the main process. Each takes one argument and answers with a `Reply`. */
export type Channel = 'connect' | 'request' | 'add-path' | 'add-bytes';

export const EVENT_CHANNEL = 'event';
/**
 * Electron keeps what is sent in order, but the answer to an `invoke` goes another way and may overtake it.
 * So a request's reply is sent, like its events, with the ticket that the request came with.
 */
export const REPLY_CHANNEL = 'reply';

/** The app prints this once its page has loaded. An Electron that ends without it has failed to start. */
export const WINDOW_OPENED = 'Mercer is open.';
