<script lang="ts">
  import type { Problem } from '@core/learners/problem';
  import type { ColumnSummary } from '@core/table/summary';
  import { COLUMN_TYPES, type ColumnType } from '@core/table/table';
  import { client } from '../api/client';
  import Checkbox from '../ui/Checkbox.svelte';
  import { capitalise, formatValue } from '../ui/format';
  import Segmented from '../ui/Segmented.svelte';
  import Select from '../ui/Select.svelte';
  import FilterFields from './FilterFields.svelte';
  import { withLog } from './roles';
  import type { TableView } from './table-view.svelte';

  interface Props {
    column: ColumnSummary;
    view: TableView;
    problem: Problem;
    onchange: (problem: Problem) => void;
    onretype: (type: ColumnType) => void;
    close: () => void;
  }
  let { column, view, problem, onchange, onretype, close }: Props = $props();

  const ORDERS = [
    { value: 'file', label: 'As in file' },
    { value: 'ascending', label: 'Rising' },
    { value: 'descending', label: 'Falling' },
  ] as const;
  const { name, type, min } = $derived(column);
  const logged = $derived(!!problem.logs?.includes(name));

  /** Whether every value of 0 or less is in a row that is left out. */
  let cleared = $state(false);
  $effect(() => {
    if (type !== 'number' || min === undefined || min > 0 || !problem.excluded) return;
    const { data, leftOut } = view;
    client
      .call('explore.view', { dataset: data.dataset, view: { filters: [{ column: name, max: 0 }] } })
      .then(
        (rows) => (cleared = rows.every((row) => leftOut[row])),
        () => (cleared = false),
      );
  });

  const obstacle = $derived.by(() => {
    if (type !== 'number' || min === undefined) return 'Only numbers have a logarithm.';
    if (name === problem.target && problem.task === 'classification') return 'Classes have no logarithm.';
    if (min > 0 || cleared) return null;
    return `A value of 0 or less has no logarithm, and the smallest here is ${formatValue(min)}.`;
  });
</script>

<div class="section">
  <h2 class="clip" title={name}>Sort by {name}</h2>
  <Segmented
    label="Sort"
    value={view.orderOf(name) ?? 'file'}
    options={ORDERS}
    onchange={(order) => view.sortBy(name, order === 'file' ? undefined : order)}
  />
</div>
<div class="section">
  <FilterFields
    {column}
    filter={view.filterOf(name) ?? { column: name }}
    onchange={(filter) => view.setFilter(filter)}
  />
</div>
<div class="section">
  <Select
    label="Type"
    layout="beside"
    value={type}
    options={COLUMN_TYPES.map((value) => ({ value, label: capitalise(value) }))}
    onchange={(chosen) => {
      onretype(chosen);
      close();
    }}
  />
  <Checkbox
    label="Take the logarithm"
    checked={logged}
    disabled={!logged && obstacle !== null}
    help={obstacle ?? 'The model sees the natural logarithm, which tames a long tail.'}
    onchange={(taken) => onchange(withLog(problem, name, taken))}
  />
</div>

<style>
  .section {
    gap: var(--space-2);
    padding: var(--space-3);
  }
</style>
