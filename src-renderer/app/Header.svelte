<script lang="ts">
  import { counted } from '@core/runtime/wording';
  import Icon from '../ui/Icon.svelte';
  import type { ScreenProps } from './screens';

  let { workspace, session }: ScreenProps = $props();

  const { name, rows, warnings } = $derived(session.data.summary);
  const { target, features } = $derived(session.request.problem);
  const saved = $derived(!!session.current && session.current.model === workspace.savedModel);
</script>

<header>
  <h1 class="clip" title={name}>{name}</h1>
  <p class="clip">
    {counted(rows, 'row')} · predicting <strong title={target}>{target}</strong> from {counted(
      features.length,
      'feature',
    )}
  </p>
  {#if warnings.length > 0}
    <button class="notes" onclick={() => (workspace.screen = 'data')}>
      <Icon name="warning" size={14} />{counted(warnings.length, 'note')} on the file
    </button>
  {/if}
  <div>
    <button class="button quiet" onclick={workspace.pick}><Icon name="open" />Open…</button>
    <button class="button quiet" onclick={workspace.close}><Icon name="close" />Close</button>
    <button
      class={['button save', { stale: !session.current }]}
      aria-disabled={!session.current}
      onclick={workspace.saveModel}
    >
      <Icon name={saved ? 'check' : 'save'} />Save model…
    </button>
  </div>
</header>

<style>
  header {
    display: flex;
    grid-area: header;
    align-items: center;
    gap: var(--space-3);
    height: var(--space-7);
    padding: 0 var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  h1 {
    flex: none;
    max-width: 28%;
    font-size: var(--text-lg);
  }
  p {
    color: var(--ink-faint);
  }
  strong {
    color: var(--ink);
    font-weight: 500;
  }
  div {
    display: flex;
    gap: var(--space-1);
    margin-left: auto;
  }
  .save {
    margin-left: var(--space-2);
  }
  .notes {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    padding: 2px var(--space-2);
    border-radius: var(--radius-md);
    background: var(--warning-wash);
    color: var(--warning);
    font-size: var(--text-sm);
    font-weight: 500;
  }
</style>
