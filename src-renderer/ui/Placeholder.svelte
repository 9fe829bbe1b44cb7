<!-- Stands where content is still coming, or cannot come. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';
  import Spinner from './Spinner.svelte';

  let { title, icon, children }: { title: string; icon: IconName | 'busy'; children?: Snippet } = $props();
</script>

<div class={['placeholder', { busy: icon === 'busy' }]} role={icon === 'error' ? 'alert' : 'status'}>
  <span class={['badge', { error: icon === 'error' }]}>
    {#if icon === 'busy'}<Spinner size={20} />{:else}<Icon name={icon} size={24} />{/if}
  </span>
  <h2>{title}</h2>
  {@render children?.()}
</div>

<style>
  .placeholder {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    max-width: 440px;
    margin: auto;
    padding: var(--space-5);
    color: var(--ink-soft);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .busy {
    animation: appear 200ms 200ms backwards;
  }
  .badge {
    display: grid;
    place-items: center;
    width: var(--space-7);
    height: var(--space-7);
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }
  .error {
    background: var(--danger-wash);
    color: var(--danger);
  }
  h2 {
    color: var(--ink);
    font-size: var(--text-lg);
  }
</style>
