/** What the preload may ask of the main process. Each takes one argument and answers with a `Reply`. */
export type Channel =
  'connect' | 'request' | 'pick-file' | 'add-path' | 'add-bytes' | 'save-file' | 'show-state';

export const EVENT_CHANNEL = 'event';

/** The app prints this once its page has loaded. An Electron that ends without it has failed to start. */
export const WINDOW_OPENED = 'Mercer is open.';
