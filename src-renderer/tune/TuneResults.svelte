<script lang="ts">
  import { findTunable } from '@core/tuning/grid';
  import Facts from '../ui/Facts.svelte';
  import { formatCount, formatDuration } from '../ui/format';
  import Notice from '../ui/Notice.svelte';
  import ChosenCell from './ChosenCell.svelte';
  import NestedChoices from './NestedChoices.svelte';
  import { symbolOf } from '@core/views/model-names';
  import TunedScores from './TunedScores.svelte';
  import type { Tuning } from './tuning.svelte';

  let { tuning }: { tuning: Tuning } = $props();

  const { session, cells, done, verdict, complete, nested, found, lastRun } = $derived(tuning);
  const edges = $derived(
    tuning.edges.map(({ name, side }) => {
      const symbol = symbolOf(findTunable(session.request.settings, name));
      return `${side === 'low' ? 'smaller' : 'larger'} ${symbol}`;
    }),
  );
  const warnings = $derived(new Set([...(found?.summary?.warnings ?? []), ...(nested?.warnings ?? [])]));
  const facts = $derived.by(() => {
    const count = (name: string, wanted: string) => {
      const total = done.filter(({ status }) => status === wanted).length;
      return total > 0 ? [{ name, value: formatCount(total) }] : [];
    };
    const run = lastRun && [
      {
        name: 'Newly computed',
        value: formatCount(lastRun.computed),
        help: 'The others were known already.',
      },
      { name: 'Time', value: formatDuration(lastRun.seconds) },
    ];
    return [
      { name: 'Cells scored', value: `${formatCount(done.length)} of ${formatCount(cells.length)}` },
      ...count('Not converged', 'unconverged'),
      ...count('Failed', 'failed'),
      ...(run ?? []),
    ];
  });
</script>

<aside class="panel" aria-label="Results">
  <TunedScores {tuning} />
  {#if verdict}
    {const { best, simplest } = $derived(verdict)}
    <section class="section choices">
      <ChosenCell
        {tuning}
        kind="best"
        title={complete ? 'Best' : 'Best so far'}
        cell={done[best]}
        note={simplest === best ? 'No simpler cell is within one standard error.' : undefined}
      />
      {#if edges.length > 0}
        <Notice tone="warning" title="Best is on an edge">
          A {edges.join(' or a ')} may be better still.
          <button class="link" onclick={() => tuning.widen()}>Widen the grid</button>
        </Notice>
      {/if}
      {#if simplest !== best}
        <ChosenCell
          {tuning}
          kind="simplest"
          title="Simplest"
          cell={done[simplest]}
          note="Within one standard error of the best."
        />
      {/if}
    </section>
  {/if}
  {#if nested}<section class="section"><NestedChoices {nested} metric={session.metric} /></section>{/if}
  {#if cells.length > 0}
    <section class="section" aria-label="Sweep">
      <h2>Sweep</h2>
      <Facts {facts} />
      {#if found?.summary}<p class="help">Each cell: {found.summary.method}.</p>{/if}
      {#each warnings as warning (warning)}<Notice tone="warning">{warning}</Notice>{/each}
    </section>
  {/if}
</aside>

<style>
  aside {
    border-left: 1px solid var(--line);
  }
  .choices {
    gap: var(--space-4);
  }
  .link {
    display: block;
    margin-top: var(--space-1);
  }
</style>
