<!-- A text box that applies on Enter or on leaving, and keeps text that was refused. -->
<script lang="ts">
  import { toFailure } from '@core/runtime/errors';
  import { onLeave } from '../settings/on-leave';

  interface Props {
    label: string;
    text: string;
    placeholder?: string;
    lines?: number;
    /** Throws to refuse the text. */
    onapply: (text: string) => void;
    onproblem: (problem: string | undefined) => void;
  }
  let { label, text, placeholder, lines, onapply, onproblem }: Props = $props();

  /** Typing overrides this until the text changes. */
  let draft = $derived({ text, refused: false });

  function settle() {
    draft = { text, refused: false };
    onproblem(undefined);
  }

  function commit() {
    try {
      if (draft.text !== text) onapply(draft.text);
      settle();
    } catch (error) {
      draft = { ...draft, refused: true };
      onproblem(toFailure(error).message);
    }
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape') settle();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    commit();
  }

  const shared = $derived({
    class: 'input figures',
    spellcheck: false,
    placeholder,
    'aria-label': label,
    'aria-invalid': draft.refused,
    onblur: onLeave(commit),
    onkeydown,
  });
  const type = (typed: string) => (draft = { text: typed, refused: false });
</script>

{#if lines}
  <textarea {...shared} rows={lines} bind:value={() => draft.text, type}></textarea>
{:else}
  <input {...shared} autocomplete="off" bind:value={() => draft.text, type} />
{/if}

<style>
  input,
  textarea {
    padding: 0 6px;
    color: var(--ink);
    font-size: var(--text-sm);
    text-overflow: ellipsis;
  }
  textarea {
    height: auto;
    padding-block: var(--space-1);
    resize: vertical;
  }
</style>
