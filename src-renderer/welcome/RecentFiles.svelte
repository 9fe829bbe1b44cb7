<script lang="ts">
  import { onMount } from 'svelte';
  import type { RecentFile } from '@core/protocol/messages';
  import { host } from '../api/host';
  import Icon from '../ui/Icon.svelte';

  let { onopen }: { onopen: (id: string) => void } = $props();

  const MOST_SHOWN = 8;
  let files = $state.raw<RecentFile[]>([]);

  async function list() {
    // The list is a convenience, and Open works without it.
    files = (await host.recentFiles().catch(() => [])).slice(0, MOST_SHOWN);
  }

  onMount(() => {
    void list();
    return host.listen(({ type }) => type === 'recent-changed' && void list());
  });
</script>

{#if files.length > 0}
  <section aria-label="Recent files">
    <h2>Recent</h2>
    <div class="files">
      {#each files as { id, name, folder } (id)}
        <button title="{name} in {folder}" onclick={() => onopen(id)}>
          <span class="icon"><Icon name={name.endsWith('.mercer') ? 'disk' : 'file'} size={20} /></span>
          <strong class="clip">{name}</strong>
          <span class="clip folder"><bdi>{folder}</bdi></span>
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  h2 {
    margin-bottom: var(--space-2);
    color: var(--ink-soft);
  }
  .files {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-3);
  }
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--surface);
    text-align: left;
  }
  button:hover {
    border-color: var(--accent);
  }
  .icon {
    grid-row: span 2;
    color: var(--ink-faint);
  }
  strong {
    font-weight: 600;
  }
  /* The end of a path says most, so its start is cut. */
  .folder {
    color: var(--ink-faint);
    font-size: var(--text-sm);
    direction: rtl;
  }
</style>
