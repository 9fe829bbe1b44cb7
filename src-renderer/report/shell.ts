/** Words as a shell must be given them, so that a name is never expanded or run. */
export type Shell = 'posix' | 'powershell';

const QUOTERS: Record<Shell, (word: string) => string> = {
  // zsh expands a leading "=".
  posix: (word) => (/^[\w./-][\w.,:=+/-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`),
  // PowerShell takes curly quotes for straight ones, and splits a bare "-0.5" at its dot.
  powershell: (word) => (/^(--)?\w[\w.-]*$/.test(word) ? word : `'${word.replace(/['‘-‛]/g, '$&$&')}'`),
};

export const shellLine = (words: string[], shell: Shell): string => words.map(QUOTERS[shell]).join(' ');

export const usualShell = (): Shell => (navigator.userAgent.includes('Windows') ? 'powershell' : 'posix');
