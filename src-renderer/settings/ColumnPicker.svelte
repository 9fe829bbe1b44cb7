<!-- The columns that one term sees. -->
<script lang="ts">
  import { counted } from '@core/runtime/wording';
  import Checkbox from '../ui/Checkbox.svelte';
  import Icon from '../ui/Icon.svelte';
  import Popover from '../ui/Popover.svelte';

  interface Props {
    /** Undefined is all the features. */
    on: string[] | undefined;
    offered: string[];
    features: string[];
    onchange: (on: string[] | undefined) => void;
  }
  let { on, offered, features, onchange }: Props = $props();

  const MOST_LISTED = 200;
  const FEW = 8;
  let search = $state('');

  const chosen = $derived(new Set(on ?? features));
  const found = $derived(offered.filter((name) => name.toLowerCase().includes(search.toLowerCase())));
  const text = $derived(!on ? 'All features' : on.length > 2 ? counted(on.length, 'column') : on.join(', '));

  /** The first tick narrows all the features down to one, and clearing the last returns to all. */
  function tick(name: string, isWanted: boolean) {
    const next = offered.filter((other) => (other === name ? isWanted : !!on && chosen.has(other)));
    onchange(next.length > 0 ? next : undefined);
  }
</script>

<div class="field">
  <span class="label">Columns</span>
  <Popover label="Columns: {text}" buttonClass="input opener" width={260}>
    {#snippet button()}<span class="clip">{text}</span><Icon name="chevron" />{/snippet}
    <div class="section">
      {#if offered.length > FEW}
        <input class="input" aria-label="Search the columns" placeholder="Search" bind:value={search} />
      {/if}
      <div class="links">
        <button class="link" onclick={() => onchange(undefined)}>All features</button>
        {#if search && found.length > 0}
          <button class="link" onclick={() => onchange(found)}>Only these {found.length}</button>
        {/if}
      </div>
      <div class="list">
        {#each found.slice(0, MOST_LISTED) as name (name)}
          <Checkbox
            label={name}
            checked={!!on && chosen.has(name)}
            onchange={(wanted) => tick(name, wanted)}
          />
        {:else}
          <p class="help">No column matches.</p>
        {/each}
      </div>
      {#if found.length > MOST_LISTED}<p class="help">Search to see the others.</p>{/if}
    </div>
  </Popover>
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
  }
  .label {
    color: var(--ink-faint);
    font-size: var(--text-sm);
    font-weight: 500;
  }
  .field :global(.opener),
  .links {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .field :global(.opener) {
    padding-right: 5px;
  }
  .field :global(.opener svg) {
    color: var(--ink-faint);
  }
  .section {
    gap: var(--space-2);
    padding: var(--space-3);
  }
  .list {
    display: grid;
    gap: var(--space-1);
    max-height: 280px;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }
</style>
