<!-- A legend from the same entries that a saved image gets. -->
<script lang="ts">
  import type { LegendEntry } from '../charts/figure';
  import Glyph from '../charts/Glyph.svelte';

  let { entries }: { entries: LegendEntry[] } = $props();
</script>

<ul aria-label="Legend">
  {#each entries as entry, index (index)}
    <li title={entry.label}>
      {#if 'ramp' in entry}
        <span class="clip">{entry.label}</span>
        <span class="figures low">{entry.low}</span>
        <span class="ramp" style:background="linear-gradient(90deg, {entry.ramp.join()})"></span>
        <span class="figures">{entry.high}</span>
      {:else}
        <Glyph shape={entry.shape} colour={entry.colour} radius={entry.radius} />
        <span class="clip">{entry.label}</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    max-height: 64px;
    overflow-y: auto;
    font-size: var(--text-sm);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }
  .low {
    margin-left: var(--space-2);
  }
  .ramp {
    flex: none;
    width: 96px;
    height: var(--space-2);
    border-radius: 2px;
  }
</style>
