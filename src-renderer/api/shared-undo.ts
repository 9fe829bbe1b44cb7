import type { MenuCommand, WindowState } from '@core/protocol/messages';
import { isTextBox } from './text-box';

const HISTORY: MenuCommand[] = ['undo', 'redo'];

function historyCommand({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): MenuCommand | null {
  if (altKey || !(ctrlKey || metaKey)) return null;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return ctrlKey && key.toLowerCase() === 'y' ? 'redo' : null;
}

/** Stands between the native menu and the page: Undo and Redo go to a focused text box, or else to the page. */
export function shareUndo(
  runInPage: (command: MenuCommand) => void,
  showInMenu: (state: WindowState) => void,
) {
  let state: WindowState | undefined;
  const isTyping = () => isTextBox(document.activeElement);

  function showState(shown = state): void {
    state = shown;
    if (state) showInMenu({ ...state, enabled: [...state.enabled, ...(isTyping() ? HISTORY : [])] });
  }
  for (const type of ['focusin', 'focusout']) {
    window.addEventListener(type, ({ target }) => isTextBox(target) && showState());
  }

  // Left alone, Chromium would spend these keys on the last box that was typed in, and the menu would not see them.
  window.addEventListener('keydown', (event) => {
    const command = historyCommand(event);
    if (!command || isTyping()) return;
    event.preventDefault();
    runInPage(command);
  });

  function run(command: MenuCommand): void {
    if (HISTORY.includes(command) && isTyping()) document.execCommand(command);
    else runInPage(command);
  }
  return { run, showState };
}
