<script lang="ts">
  import { parseKernel } from '@core/kernels/parse';
  import { toFailure } from '@core/runtime/errors';
  import { onLeave } from './on-leave';

  let { kernel, onchange }: { kernel: string; onchange: (kernel: string) => void } = $props();

  const id = $props.id();
  /** Typing overrides this until the kernel changes. */
  let draft = $derived<{ text: string; problem?: string }>({ text: kernel });

  function commit() {
    const text = draft.text.trim();
    if (text === kernel) return;
    try {
      parseKernel(text);
      onchange(text);
    } catch (error) {
      draft = { text, problem: toFailure(error).message };
    }
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape') draft = { text: kernel };
    if (event.key !== 'Enter') return;
    event.preventDefault();
    commit();
  }
</script>

<div>
  <label for={id}>Kernel expression</label>
  <textarea
    {id}
    class="input"
    rows="3"
    spellcheck="false"
    aria-invalid={!!draft.problem}
    aria-describedby="{id}-help"
    bind:value={() => draft.text, (text) => (draft = { text })}
    onblur={onLeave(commit)}
    {onkeydown}></textarea>
  <p id="{id}-help" class={draft.problem ? 'problem' : 'help'} role={draft.problem ? 'alert' : undefined}>
    {draft.problem ?? 'Add, multiply and scale kernels, as in 2*gaussian(sigma=3)+linear, then press Enter.'}
  </p>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
  label {
    font-weight: 600;
  }
  textarea {
    height: auto;
    padding: var(--space-2);
    font: var(--text-sm) / 1.4 var(--font-code);
    resize: vertical;
  }
</style>
