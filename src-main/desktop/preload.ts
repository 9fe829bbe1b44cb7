import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge } from '@core/protocol/transport';
import { EVENT_CHANNEL, type Channel } from './channels';
import { pathOfFile } from './versions';

const ask = (channel: Channel, argument?: unknown): Promise<unknown> => ipcRenderer.invoke(channel, argument);

const bridge: DesktopBridge<File> = {
  connect(listener) {
    ipcRenderer.on(EVENT_CHANNEL, (_, event) => listener(event));
    void ask('connect');
  },
  request: (request) => ask('request', request),
  pickFile: () => ask('pick-file'),
  async addFile(file) {
    // Only a real File has a path that the user chose; a look-alike could name any.
    if (!(file instanceof File)) throw new TypeError('Not a file.');
    const path = pathOfFile(file);
    if (path) return ask('add-path', path);
    return ask('add-bytes', { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  },
  saveFile: (file) => ask('save-file', file),
  showState: (state) => void ask('show-state', state),
};

contextBridge.exposeInMainWorld('mercer', bridge);
