import { MENU_COMMANDS, type Event, type MenuCommand } from '@core/protocol/messages';
import { jobs } from '../api/jobs.svelte';
import { theme } from '../ui/theme.svelte';
import type { Workspace } from './workspace.svelte';

function commandsOf(workspace: Workspace): Record<MenuCommand, { run: () => unknown; enabled: boolean }> {
  const isOpen = workspace.session !== null;
  return {
    open: { run: workspace.pick, enabled: true },
    close: { run: workspace.close, enabled: isOpen },
    'save-model': { run: workspace.saveModel, enabled: !!workspace.session?.current },
    'show-data': { run: () => (workspace.screen = 'data'), enabled: isOpen },
    'show-fit': { run: () => (workspace.screen = 'fit'), enabled: isOpen },
    'show-compare': { run: () => (workspace.screen = 'compare'), enabled: isOpen },
    'show-tune': { run: () => (workspace.screen = 'tune'), enabled: isOpen },
    cancel: { run: workspace.cancel, enabled: jobs.noticeable.length > 0 },
    'theme-system': { run: () => theme.choose('system'), enabled: true },
    'theme-light': { run: () => theme.choose('light'), enabled: true },
    'theme-dark': { run: () => theme.choose('dark'), enabled: true },
  };
}

export function enabledCommands(workspace: Workspace): MenuCommand[] {
  const commands = commandsOf(workspace);
  return MENU_COMMANDS.filter((name) => commands[name].enabled);
}

export function handleHostEvent(workspace: Workspace, event: Event): void {
  if (event.type === 'menu') commandsOf(workspace)[event.command].run();
  if (event.type === 'open-file') void workspace.open(event.file);
  if (event.type === 'failure') workspace.alert = { title: 'Something went wrong', message: event.message };
}

const BROWSER_SHORTCUTS: Record<string, MenuCommand | undefined> = {
  o: 'open',
  s: 'save-model',
  '.': 'cancel',
};

/** A browser has no native menu to carry the shortcuts. */
export function handleBrowserShortcut(workspace: Workspace, event: KeyboardEvent): void {
  const name = BROWSER_SHORTCUTS[event.key];
  if (!name || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  const { run, enabled } = commandsOf(workspace)[name];
  if (enabled) run();
}
