<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    tone: 'info' | 'warning' | 'error';
    title?: string;
    children: Snippet;
    ondismiss?: () => void;
  }
  let { tone, title, children, ondismiss }: Props = $props();
</script>

<div class="notice {tone}" role={tone === 'error' ? 'alert' : 'note'}>
  <span class="mark"><Icon name={tone} /></span>
  <div class="text">
    {#if title}<strong>{title}</strong>{/if}
    {@render children()}
  </div>
  {#if ondismiss}
    <button class="mark" aria-label="Dismiss" onclick={ondismiss}><Icon name="close" /></button>
  {/if}
</div>

<style>
  .notice {
    display: flex;
    align-items: flex-start;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-sm);
    background: var(--warning-wash);
    font-size: var(--text-sm);
    --tone: var(--warning);
  }
  .info {
    background: var(--accent-wash);
    --tone: var(--accent);
  }
  .error {
    background: var(--danger-wash);
    --tone: var(--danger);
  }
  .mark {
    margin-top: 1px;
    color: var(--tone);
  }
  .text {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  strong {
    display: block;
    color: var(--tone);
    font-weight: 600;
  }
</style>
