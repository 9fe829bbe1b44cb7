<script lang="ts">
  import { tick } from 'svelte';
  import { KernelSyntaxError, parseKernel } from '@core/kernels/parse';
  import { toFailure } from '@core/runtime/errors';
  import { onLeave } from './on-leave';

  let { kernel, onchange }: { kernel: string; onchange: (kernel: string) => void } = $props();

  /** How many characters are shown on each side of a fault. */
  const AROUND = 40;
  const id = $props.id();
  /** Typing overrides this until the kernel changes. */
  let draft = $derived<{ text: string; problem?: string; position?: number }>({ text: kernel });

  function commit() {
    const text = draft.text.trim();
    if (text === kernel) return void (draft = { text });
    try {
      parseKernel(text);
    } catch (error) {
      draft =
        error instanceof KernelSyntaxError
          ? { text, problem: `At character ${error.position + 1}: ${error.reason}`, position: error.position }
          : { text, problem: toFailure(error).message };
      return;
    }
    onchange(text);
  }

  async function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    const box = event.currentTarget;
    if (event.key === 'Escape') draft = { text: kernel };
    if (event.key !== 'Enter') return;
    event.preventDefault();
    commit();
    await tick();
    if (draft.position !== undefined) box.setSelectionRange(draft.position, draft.position);
  }
</script>

<div>
  <label for={id}>Kernel expression</label>
  <textarea
    {id}
    class="input"
    rows="2"
    spellcheck="false"
    aria-invalid={!!draft.problem}
    aria-describedby="{id}-help"
    bind:value={() => draft.text, (text) => (draft = { text })}
    onblur={onLeave(commit)}
    {onkeydown}></textarea>
  {#if draft.position !== undefined}
    {const { text, position = 0 } = $derived(draft)}
    <code aria-hidden="true">
      {position > AROUND ? '…' : ''}{text.slice(Math.max(0, position - AROUND), position)}<mark>
        {text[position] ?? ' '}
      </mark>{text.slice(position + 1, position + AROUND)}{text.length > position + AROUND ? '…' : ''}
    </code>
  {/if}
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
  code {
    color: var(--ink-soft);
    font: var(--text-sm) / 1.5 var(--font-code);
    white-space: break-spaces;
    word-break: break-all;
  }
  mark {
    border-radius: 2px;
    background: var(--danger);
    color: var(--surface);
  }
  textarea {
    height: auto;
    padding: var(--space-2);
    font: var(--text-sm) / 1.4 var(--font-code);
    resize: vertical;
  }
</style>
