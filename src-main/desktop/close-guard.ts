import { dialog, type BrowserWindow } from 'electron';

const PATIENCE_MS = 3000;

/** Lets the page have its say before a window with unsaved work closes, but never waits for a page that cannot. */
export class CloseGuard {
  changed = false;
  private waiting: { timer: NodeJS.Timeout; prompt: AbortController } | undefined;

  constructor(
    private readonly window: BrowserWindow,
    askPage: () => void,
  ) {
    window.on('close', (event) => {
      if (!this.changed || window.webContents.isCrashed()) {
        // A page that is stuck never unloads.
        setTimeout(() => this.close(), PATIENCE_MS);
        return;
      }
      event.preventDefault();
      askPage();
      const prompt = new AbortController();
      this.waiting ??= {
        prompt,
        timer: setTimeout(() => void this.offerToClose(prompt.signal), PATIENCE_MS),
      };
    });
    window.once('closed', () => clearTimeout(this.waiting?.timer));
  }

  /** The page has answered, or the user will wait for it. */
  keep(): void {
    clearTimeout(this.waiting?.timer);
    this.waiting?.prompt.abort();
    this.waiting = undefined;
  }

  close(): void {
    if (!this.window.isDestroyed()) this.window.destroy();
  }

  private async offerToClose(signal: AbortSignal): Promise<void> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: "Mercer's window is not responding.",
      detail: 'If you close it now, Mercer will offer to restore your autosaved work when it next starts.',
      buttons: ['Close', 'Wait'],
      cancelId: 1,
      signal,
    });
    if (signal.aborted) return;
    this.waiting = undefined;
    if (response === 0) this.close();
  }
}
