import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { MENU_COMMANDS, type MenuCommand } from '@core/protocol/messages';
import type { WindowState } from '@core/protocol/transport';

const ITEMS: Record<MenuCommand, Item> = {
  open: { label: '&Open…', accelerator: 'CmdOrCtrl+O' },
  close: { label: '&Close Data', accelerator: 'CmdOrCtrl+W' },
  'save-model': { label: '&Save Model…', accelerator: 'CmdOrCtrl+S' },
  'show-data': { label: '&Data', accelerator: 'CmdOrCtrl+1' },
  'show-fit': { label: '&Fit', accelerator: 'CmdOrCtrl+2' },
  'show-compare': { label: '&Compare', accelerator: 'CmdOrCtrl+3' },
  'show-tune': { label: 'T&une', accelerator: 'CmdOrCtrl+4' },
  cancel: { label: 'Ca&ncel Running Job', accelerator: 'CmdOrCtrl+.' },
  'theme-system': { label: 'Match &System', type: 'radio' },
  'theme-light': { label: '&Light', type: 'radio' },
  'theme-dark': { label: '&Dark', type: 'radio' },
};

const separator: Item = { type: 'separator' };

/** Sets the application's menu, and returns the function that keeps it in step with the page. */
export function installMenu(run: (command: MenuCommand) => void): (state: WindowState) => void {
  const mac = process.platform === 'darwin';
  const only = (wanted: boolean, ...items: Item[]) => (wanted ? items : []);
  const item = (id: MenuCommand): Item => ({ ...ITEMS[id], id, enabled: false, click: () => run(id) });

  const menu = Menu.buildFromTemplate([
    ...only(mac, { role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        item('open'),
        item('save-model'),
        separator,
        item('cancel'),
        item('close'),
        ...only(!mac, separator, { role: 'quit' }),
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        item('show-data'),
        item('show-fit'),
        item('show-compare'),
        item('show-tune'),
        separator,
        { label: '&Theme', submenu: [item('theme-system'), item('theme-light'), item('theme-dark')] },
        separator,
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        separator,
        { role: 'togglefullscreen' },
      ],
    },
    {
      label: '&Window',
      role: 'window',
      submenu: [
        { role: 'minimize' },
        ...only(mac, { role: 'zoom' }),
        { role: 'close', accelerator: 'CmdOrCtrl+Shift+W' },
        ...only(mac, separator, { role: 'front' }),
      ],
    },
    {
      label: '&Help',
      role: 'help',
      submenu: [{ role: 'reload' }, { role: 'toggleDevTools' }, ...only(!mac, separator, { role: 'about' })],
    },
  ]);
  Menu.setApplicationMenu(menu);

  return ({ theme, enabled }) => {
    for (const command of MENU_COMMANDS) {
      const shown = menu.getMenuItemById(command);
      if (!shown) continue;
      shown.enabled = enabled.includes(command);
      if (command === `theme-${theme}`) shown.checked = true;
    }
  };
}
