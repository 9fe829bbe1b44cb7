<script lang="ts">
  import {
    TASKS,
    guessTask,
    hasTarget,
    isMeasurement,
    type Problem,
    type TaskKind,
  } from '@core/learners/problem';
  import type { TableSummary } from '@core/table/summary';
  import { findColumn } from '@core/table/table';
  import Checkbox from '../ui/Checkbox.svelte';
  import { capitalise, formatCount } from '../ui/format';
  import Select from '../ui/Select.svelte';
  import { ROLE_LABELS, splitRoleOf, withFeatures, withTarget, withTask } from './roles';

  let {
    summary,
    problem,
    onchange,
  }: { summary: TableSummary; problem: Problem; onchange: (problem: Problem) => void } = $props();

  const FILTER_FROM = 12;
  const MOST_LISTED = 500;
  let filter = $state('');
  const guess = $derived(guessTask(findColumn(summary, problem.target)));
  const features = $derived(new Set(problem.features));
  const matching = $derived(
    summary.columns.filter(
      ({ name }) =>
        (name !== problem.target || !hasTarget(problem)) && name.toLowerCase().includes(filter.toLowerCase()),
    ),
  );
  const include = (columns: { name: string }[], included: boolean) =>
    onchange(
      withFeatures(
        summary,
        problem,
        columns.map(({ name }) => name),
        included,
      ),
    );

  /** Without a target, its column is a feature like any other, unless it looks like a label. */
  function chooseTask(task: TaskKind) {
    const column = findColumn(summary, problem.target);
    const isFeature = !hasTarget({ task }) && isMeasurement(column) && !column.leftOut;
    onchange(withFeatures(summary, withTask(problem, task), [column.name], isFeature));
  }
</script>

<div class="section">
  {#if hasTarget(problem)}
    <Select
      label="Target"
      value={problem.target}
      options={summary.columns.map(({ name }) => ({ value: name, label: name }))}
      help="The column to predict."
      onchange={(target) => onchange(withTarget(summary, problem, target))}
    />
  {/if}
  <div class="task">
    <h2>Task</h2>
    <Select
      label="Task"
      layout="hidden"
      value={problem.task}
      options={TASKS.map((value) => ({ value, label: capitalise(value) }))}
      onchange={chooseTask}
    />
    <p class="help">
      {hasTarget(problem)
        ? `The target’s values suggest ${guess}.`
        : 'Finds unusual rows from the ticked features alone, without a target.'}
    </p>
  </div>
</div>
<section class="section" aria-label="Features">
  <header>
    <h2>Features</h2>
    <span class="help figures">
      {formatCount(features.size)} of {formatCount(summary.columns.length - Number(hasTarget(problem)))}
    </span>
    <button
      class="link"
      onclick={() =>
        include(
          matching.filter(({ leftOut }) => !leftOut),
          true,
        )}
    >
      All
    </button>
    <button class="link" onclick={() => include(matching, false)}>None</button>
  </header>
  {#if summary.columns.length > FILTER_FROM}
    <input
      class="input"
      type="search"
      placeholder="Filter by name"
      aria-label="Filter features"
      bind:value={filter}
    />
  {/if}
  <ul>
    {#each matching.slice(0, MOST_LISTED) as column (column.name)}
      {const checked = $derived(features.has(column.name))}
      {const role = $derived(splitRoleOf(problem, column.name))}
      <li>
        <Checkbox
          label={column.name}
          {checked}
          disabled={!!role}
          help={role
            ? `${ROLE_LABELS[role]} column, for validation`
            : column.leftOut && !checked
              ? `Left out: ${column.leftOut}`
              : undefined}
          onchange={(included) => include([column], included)}
        />
      </li>
    {:else}
      <li class="help">{filter ? 'No column has that in its name.' : 'The file has no other column.'}</li>
    {/each}
  </ul>
  {#if matching.length > MOST_LISTED}
    <p class="help">Filter to reach the other {formatCount(matching.length - MOST_LISTED)}.</p>
  {/if}
</section>

<style>
  .task,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  ul {
    gap: var(--space-2);
  }
  header {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  header span {
    flex: 1;
  }
  .link {
    font-size: var(--text-sm);
  }
</style>
