<script lang="ts">
  import { findMetric } from '@core/selection/metrics';
  import { MOST_REPEATS, type Plan } from '@core/selection/plan';
  import { counted } from '@core/runtime/wording';
  import { failureMessage } from '../api/jobs.svelte';
  import { withSplitColumn, type SplitRole } from '../data/roles';
  import type { FitSession } from '../fit/fit-session.svelte';
  import Notice from '../ui/Notice.svelte';
  import Select from '../ui/Select.svelte';
  import WholeField from '../ui/WholeField.svelte';
  import { METHODS, withMethod } from './plans';
  import { metricsOf } from './tables';

  let { session }: { session: FitSession } = $props();

  const MOST_SEED = 999_999_999;
  const { plan, metric, testFile } = $derived(session);
  const { summary } = $derived(session.data);
  const { problem } = $derived(session.request);
  /** A method that still waits for its column or file; the plan stands meanwhile. */
  let wanted = $state<Plan['method'] | null>(null);
  let failure = $state<string | null>(null);
  const method = $derived(wanted ?? plan.method);

  function chooseMethod(chosen: Plan['method']) {
    wanted = failure = null;
    if (chosen === 'test') {
      if (testFile) session.setPlan({ method: chosen, dataset: testFile.dataset, seed: plan.seed });
      else wanted = chosen;
    } else if (chosen === 'column' && problem.foldColumn === undefined) wanted = chosen;
    else session.setPlan(withMethod(plan, chosen));
  }

  function chooseColumn(role: SplitRole, place: number) {
    if (role === 'foldColumn') wanted = null;
    session.setProblem(withSplitColumn(summary, problem, role, summary.columns[place]?.name));
  }

  async function chooseFile() {
    failure = null;
    try {
      if (await session.pickTestFile()) wanted = null;
    } catch (error) {
      failure = failureMessage(error);
    }
  }
</script>

<!-- A column may have any name, so the options' values are positions. -->
{#snippet column(role: SplitRole, label: string, help?: string)}
  <Select
    {label}
    {help}
    value={String(summary.columns.findIndex(({ name }) => name === problem[role]))}
    options={[
      { value: '-1', label: 'None' },
      ...summary.columns.flatMap(({ name }, place) =>
        name === problem.target ? [] : [{ value: String(place), label: name }],
      ),
    ]}
    onchange={(place) => chooseColumn(role, Number(place))}
  />
{/snippet}

<div class="section">
  <Select
    label="Method"
    value={method}
    options={METHODS}
    help={METHODS.find(({ value }) => value === method)?.help}
    onchange={chooseMethod}
  />
  {#if method === 'column'}
    {@render column('foldColumn', 'Fold column')}
  {:else if method === 'test'}
    <div class="row file">
      <span class="clip" title={testFile?.summary.name}>
        {testFile ? `${testFile.summary.name} · ${counted(testFile.summary.rows, 'row')}` : 'No file yet'}
      </span>
      <button class={['button', { primary: !testFile }]} onclick={chooseFile}>Choose file…</button>
    </div>
    {#if failure}<Notice tone="error">{failure}</Notice>{/if}
  {:else if plan.method === 'folds' || plan.method === 'holdout'}
    <div class="row">
      {#if plan.method === 'folds'}
        <WholeField
          label="Folds"
          value={plan.folds}
          min={2}
          max={Math.max(2, summary.rows)}
          onchange={(folds) => session.setPlan({ ...plan, folds })}
        />
      {:else}
        <WholeField
          label="Held out, %"
          value={Math.round(100 * plan.share)}
          min={1}
          max={99}
          onchange={(percent) => session.setPlan({ ...plan, share: percent / 100 })}
        />
      {/if}
      <WholeField
        label="Repeats"
        value={plan.repeats}
        min={1}
        max={MOST_REPEATS}
        onchange={(repeats) => session.setPlan({ ...plan, repeats })}
      />
      <WholeField
        label="Seed"
        value={plan.seed}
        min={0}
        max={MOST_SEED}
        onchange={(seed) => session.setPlan({ ...plan, seed })}
      />
    </div>
  {/if}
  {#if method !== 'column' && problem.foldColumn !== undefined}
    <p class="help">
      “{problem.foldColumn}” is still the fold column, so not a feature.
      <button class="link" onclick={() => chooseColumn('foldColumn', -1)}>Release it</button>
    </p>
  {/if}
</div>
<div class="section">
  {@render column('group', 'Group column', 'Rows of one patient or site are never split up.')}
  {@render column('time', 'Time column', 'Later rows are always predicted from earlier ones.')}
</div>
<div class="section">
  <Select
    label="Metric"
    value={metric}
    options={metricsOf(problem.task).map(({ name, label }) => ({ value: name, label }))}
    help={findMetric(metric).help}
    onchange={(name) => session.setMetric(name)}
  />
</div>

<style>
  .row {
    display: flex;
    gap: var(--space-2);
  }
  .file {
    align-items: center;
    justify-content: space-between;
    color: var(--ink-soft);
  }
</style>
