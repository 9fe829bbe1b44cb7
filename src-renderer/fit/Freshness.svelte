<!-- Keeps an old result in view, and marks it as old if the new one is not there at once. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Spinner from '../ui/Spinner.svelte';
  import { watchStaleness, type Showing } from './staleness.svelte';

  let { shown, current, busy, children }: Showing & { children: Snippet } = $props();

  const marked = $derived.by(watchStaleness(() => ({ shown, current, busy })));
</script>

<div class="holder" aria-busy={!current && busy}>
  <div class={['content', { marked }]}>{@render children()}</div>
  {#if marked}
    <p class="tag">
      {#if busy}<Spinner /> Updating…{:else}Out of date{/if}
    </p>
  {/if}
</div>

<style>
  .holder,
  .content {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .marked {
    opacity: 0.45;
    transition: opacity 150ms;
  }
  .tag {
    position: absolute;
    top: 45%;
    left: 50%;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4);
    border-radius: var(--space-4);
    background: var(--raised);
    box-shadow: var(--shadow);
    font-weight: 500;
    translate: -50%;
    pointer-events: none;
  }
</style>
