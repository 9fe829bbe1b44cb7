const TYPED_INPUTS = ['text', 'search', 'number', 'email', 'url', 'tel', 'password'];

/** Whether the user can type here, so that Undo and Redo are about the text and not the project. */
export function isTextBox(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return TYPED_INPUTS.includes(target.type) && !target.readOnly;
  return target instanceof HTMLTextAreaElement && !target.readOnly;
}
