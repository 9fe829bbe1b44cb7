<!-- Chooses two panels, and shows their disagreement once both are drawn. -->
<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte';
  import Freshness from '../fit/Freshness.svelte';
  import Placeholder from '../ui/Placeholder.svelte';
  import Select from '../ui/Select.svelte';
  import type { Comparison } from './comparison.svelte';
  import Disagreement from './Disagreement.svelte';

  let { comparison }: { comparison: Comparison } = $props();

  const { panels } = $derived(comparison);
  const options = $derived(panels.map(({ definition, name }) => ({ value: definition.letter, label: name })));
  /** Until the user chooses, the two that led when this was opened. */
  const leaders = untrack(() => comparison.ranking.current?.standings.map(({ key }) => key) ?? []);
  const pair = $derived.by(() => {
    const wanted = [...(comparison.pair ?? []), ...leaders, ...options.map(({ value }) => value)];
    return [...new Set(wanted)]
      .flatMap((letter) => panels.filter(({ definition }) => definition.letter === letter))
      .slice(0, 2);
  });
  const letters = $derived(pair.map(({ definition }) => definition.letter));
  const failed = $derived(pair.find(({ fit, picture }) => fit.failure ?? picture.failure));
  const busy = $derived(pair.every(({ mayRun, fit }) => mayRun || !fit.open));

  /** Only pictures of one window can be laid over each other, so the last such pair stays until the next. */
  let sides = $state.raw<ComponentProps<typeof Disagreement>['sides'] | null>(null);
  $effect.pre(() => {
    const ready = pair.flatMap(({ picture: { current: view }, drawn, name, definition: { letter } }) =>
      view && drawn ? [{ letter, name, view }] : [],
    );
    if (ready.length === 2) sides = ready;
  });
  const current = $derived(
    pair.every(({ drawn, view }, side) => drawn && view?.source === sides?.[side].view.source),
  );

  function choose(side: number, letter: string) {
    const other = letters[1 - side] === letter ? letters[side] : letters[1 - side];
    comparison.pair = side === 0 ? [letter, other] : [other, letter];
  }
</script>

{#if pair.length < 2}
  <Placeholder icon="compare" title="It takes two to disagree">
    <p>Add another model to see where they differ.</p>
  </Placeholder>
{:else}
  <div class="pair">
    {#each ['Compare', 'with'] as label, side (label)}
      <Select
        {label}
        layout="beside"
        value={letters[side]}
        {options}
        onchange={(letter) => choose(side, letter)}
      />
    {/each}
  </div>
  {#if failed}
    <Placeholder icon="error" title="{failed.name} cannot be shown">
      <p>{failed.fit.failure ?? failed.picture.failure}</p>
    </Placeholder>
  {:else if sides}
    <Freshness shown={sides} {current} {busy}><Disagreement {comparison} {sides} /></Freshness>
  {:else}
    <Placeholder icon={busy ? 'busy' : 'compare'} title={busy ? 'Fitting both models' : 'Not fitted yet'} />
  {/if}
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 290px) minmax(0, 262px);
    gap: var(--space-2);
  }
</style>
