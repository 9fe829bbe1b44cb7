<!-- The result of "Find the best model": the honest score of the whole choice, then the tuned candidates. -->
<script lang="ts">
  import type { Settings } from '@core/learners/settings';
  import { counted } from '@core/runtime/wording';
  import Icon from '../ui/Icon.svelte';
  import Notice from '../ui/Notice.svelte';
  import Placeholder from '../ui/Placeholder.svelte';
  import { metricInWords } from '../validation/format';
  import type { Comparison } from './comparison.svelte';
  import { keyOf } from './answer.svelte';
  import { modelDetail, modelTitle } from '@core/views/model-names';
  import SearchHeadline from './SearchHeadline.svelte';
  import Standings from './Standings.svelte';

  let { comparison, onopen }: { comparison: Comparison; onopen: (settings: Settings) => void } = $props();

  const { search } = $derived(comparison);
  const { found, status, asked, failure, outdated } = $derived(search);
  const standings = $derived(
    (found?.candidates ?? []).map((candidate, place) => ({
      ...candidate,
      key: `${place} ${candidate.label}`,
      title: modelTitle(candidate.settings),
      detail: modelDetail(candidate.settings),
      trouble: { ok: undefined, unconverged: 'Not converged', failed: candidate.message ?? 'Failed' }[
        candidate.status
      ],
    })),
  );
  const panelOf = (settings: Settings) =>
    comparison.definitions.find((other) => keyOf(other.settings) === keyOf(settings));
</script>

{#snippet cell({ title, settings, tried, planned, score }: (typeof standings)[number])}
  {const panel = $derived(panelOf(settings))}
  <div class="actions">
    <span class="tried">{tried} of {planned}</span>
    {#if score !== null}
      <button
        class="button quiet"
        aria-label="Add {title} as a panel"
        title={panel ? `Shown as panel ${panel.letter}` : 'Add as a panel'}
        disabled={!!panel || outdated}
        onclick={() => comparison.add(settings)}
      >
        <Icon name={panel ? 'check' : 'plus'} />
      </button>
      <button
        class="button quiet"
        aria-label="Open {title} in Fit"
        title="Open in Fit"
        disabled={outdated}
        onclick={() => onopen(settings)}
      >
        <Icon name="fit" />
      </button>
    {/if}
  </div>
{/snippet}

{#if asked && found && standings.length > 0}
  {#if outdated}
    <Notice tone="warning" title="Out of date">
      The columns, validation or metric have changed since this search. Run it again.
    </Notice>
  {/if}
  {#if failure}<Notice tone="error" title="The search did not finish">{failure}</Notice>{/if}
  <div class={['results', { stale: outdated }]}>
    <SearchHeadline {comparison} metric={asked.metric} {onopen} />
    {#each found.warnings ?? [] as warning, index (index)}<Notice tone="warning">{warning}</Notice>{/each}
    <div>
      <Standings
        label="Tuned candidates"
        {standings}
        metric={asked.metric}
        scoreName="Tuned {metricInWords(asked.metric)} (optimistic)"
        baseline={found.baseline[asked.metric] ?? null}
        method={found.method ?? 'an unfinished search'}
        interim={status === 'finished'
          ? undefined
          : `${counted(standings.length, 'candidate')} ranked ${status === 'running' ? 'so far' : 'before the search stopped'}.`}
        extra={{ heading: 'Settings tried', cell }}
      />
    </div>
    <p class="help">
      Each candidate is shown at its best settings. Those were chosen by this same score, so it flatters them:
      use it to rank, and report the nested score.
    </p>
  </div>
{:else if status === 'running'}
  <Placeholder icon="busy" title="Tuning the candidates">
    <p>Each is ranked here as it finishes.</p>
  </Placeholder>
{:else if failure}
  <Placeholder icon="error" title="No model could be found"><p>{failure}</p></Placeholder>
{:else}
  <Placeholder
    icon="star"
    title={status === 'cancelled' ? 'Cancelled before any candidate was ranked' : 'Let Mercer choose'}
  >
    <p>
      “Find the best model” tunes each sensible kind of model and ranks them. It then repeats the whole choice
      inside every fold, for a score that you can report.
    </p>
  </Placeholder>
{/if}

<style>
  .results {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }
  .actions {
    display: flex;
    align-items: center;
    margin-right: calc(-1 * var(--space-3));
  }
  .tried {
    flex: 1;
    color: var(--ink-soft);
    white-space: nowrap;
  }
</style>
