<script lang="ts">
  import type { Question } from './question';

  let { question }: { question: Question } = $props();

  function show(dialog: HTMLDialogElement) {
    dialog.showModal();
    dialog.querySelector<HTMLElement>('.primary')?.focus();
  }
</script>

<dialog
  role="alertdialog"
  aria-labelledby="save-title"
  aria-describedby="save-help"
  oncancel={() => question.answer('cancel')}
  {@attach show}
>
  <h2 id="save-title">Save the changes to {question.title}?</h2>
  <p id="save-help">
    A project keeps the data with its settings, kept models and sweeps. Unsaved changes will be lost.
  </p>
  <footer>
    <button class="button discard" onclick={() => question.answer('discard')}>Don’t save</button>
    <button class="button" onclick={() => question.answer('cancel')}>Cancel</button>
    <button class="button primary" onclick={() => question.answer('save')}>Save</button>
  </footer>
</dialog>

<style>
  dialog {
    width: 440px;
    padding: var(--space-5);
  }
  h2 {
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }
  p {
    margin: var(--space-2) 0 var(--space-5);
    color: var(--ink-soft);
  }
  footer {
    display: flex;
    gap: var(--space-2);
  }
  .discard {
    margin-right: auto;
  }
</style>
