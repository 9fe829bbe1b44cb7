import type { Host } from '@core/protocol/messages';
import type { DesktopBridge } from '@core/protocol/transport';
import { browserHost } from './browser-host';
import { desktopHost } from './desktop-host';

const { mercer: bridge } = window as { mercer?: DesktopBridge<File> };

/** Electron's main process where the preload has run, and otherwise the server that sent this page. */
export const host: Host<File> = bridge ? desktopHost(bridge) : browserHost();
