<!-- Keeps an old result in view, and marks it as old if the new one is not there at once. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Spinner from '../ui/Spinner.svelte';

  interface Props {
    /** What is shown. While a control moves, each result is old on arrival, but the next follows at once. */
    shown: object;
    current: boolean;
    busy: boolean;
    children: Snippet;
  }
  let { shown, current, busy, children }: Props = $props();

  const GRACE_MS = 300;
  let overdue = $state.raw<object | null>(null);
  const waitingOn = $derived(current ? null : shown);
  const marked = $derived(!current && (!busy || overdue === shown));

  $effect(() => {
    const old = waitingOn;
    const timer = setTimeout(() => (overdue = old), old ? GRACE_MS : 0);
    return () => clearTimeout(timer);
  });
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
