<script lang="ts">
  import type { LegendEntry } from './figure';
  import Glyph from './Glyph.svelte';

  let { entries }: { entries: LegendEntry[] } = $props();
</script>

<ul aria-label="Legend">
  {#each entries as entry, index (index)}
    <li title={entry.label}>
      {#if 'shape' in entry}<Glyph shape={entry.shape} colour={entry.colour} radius={entry.radius} />{/if}
      <span class="clip">{entry.label}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    margin-bottom: var(--space-3);
    font-size: var(--text-sm);
    font-weight: 500;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    max-width: 240px;
  }
</style>
