/** The one door between the window and the main process. It checks every sender and every argument. */
import { ipcMain, nativeTheme, type BrowserWindow } from 'electron';
import * as v from 'valibot';
import { FileRefSchema, type FileRef } from '@core/protocol/calls';
import type { Event } from '@core/protocol/messages';
import { toReply, WindowStateSchema } from '@core/protocol/transport';
import { fromFailure, toFailure, usageError } from '@core/runtime/errors';
import { PageSession } from '../serve/page-session';
import type { Service } from '../service/service';
import { EVENT_CHANNEL, type Channel } from './channels';
import { FileDialogs } from './file-dialogs';
import { PAGE_URL } from './lockdown';
import { installMenu } from './menu';
import { senderUrl } from './versions';

const BytesSchema = v.object({ name: v.string(), bytes: v.instance(Uint8Array) });

/** `handedPath` gives the file from the command line or the system, which each load of the page opens. */
export function openGateway(
  window: BrowserWindow,
  service: Service,
  handedPath: () => string | undefined,
): { openHandedFile: () => void } {
  const contents = window.webContents;
  const dialogs = new FileDialogs(window);
  let page: PageSession | undefined;

  const emit = (event: Event) => {
    if (!contents.isDestroyed()) contents.send(EVENT_CHANNEL, event);
  };
  const showInMenu = installMenu((command) => emit({ type: 'menu', command }));

  function connectedPage(): PageSession {
    if (!page) throw usageError('The window is not connected.');
    return page;
  }

  function addPath(path: string): FileRef {
    dialogs.remember(path);
    return connectedPage().keep(service.files.addPath(path));
  }

  function openHandedFile(): void {
    const path = handedPath();
    if (!page || path === undefined) return;
    try {
      emit({ type: 'open-file', file: addPath(path) });
    } catch (error) {
      emit({ type: 'failure', ...toFailure(error) });
    }
  }

  const handlers: Record<Channel, (argument: unknown) => unknown> = {
    connect() {
      page?.close();
      page = new PageSession(service, emit);
      openHandedFile();
    },
    async request(request) {
      const reply = await connectedPage().request(request);
      if (!reply.ok) throw fromFailure(reply.failure);
      return reply.output;
    },
    async 'pick-file'() {
      const path = await dialogs.open();
      return path === null ? null : addPath(path);
    },
    'add-path': (path) => addPath(v.parse(v.string(), path)),
    'add-bytes'(file) {
      const { name, bytes } = v.parse(BytesSchema, file);
      return connectedPage().keep(service.files.addBytes(name, bytes));
    },
    'save-file': async (file) => dialogs.save(await service.files.read(v.parse(FileRefSchema, file).id)),
    'show-state'(argument) {
      const state = v.parse(WindowStateSchema, argument);
      if (nativeTheme.themeSource !== state.theme) nativeTheme.themeSource = state.theme;
      showInMenu(state);
    },
  };

  for (const [channel, handle] of Object.entries(handlers)) {
    ipcMain.handle(channel, (event, argument) =>
      toReply(() => {
        if (event.sender === contents && senderUrl(event)?.startsWith(PAGE_URL)) return handle(argument);
        throw usageError('Mercer answers only its own window.');
      }),
    );
  }
  contents.on('render-process-gone', () => page?.close());
  return { openHandedFile };
}
