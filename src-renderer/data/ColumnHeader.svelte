<script lang="ts">
  import type { ColumnSummary } from '@core/table/summary';
  import { capitalise, formatCount } from '../ui/format';
  import Select from '../ui/Select.svelte';
  import Histogram from './Histogram.svelte';
  import { ROLE_LABELS, type Role } from './roles';

  let { column, role, onchange }: { column: ColumnSummary; role: Role; onchange: (role: Role) => void } =
    $props();

  // There is always a target: it gives up the role only when another column takes it.
  const roles = $derived<Role[]>(role === 'target' ? ['target'] : (Object.keys(ROLE_LABELS) as Role[]));
</script>

<div class="header {role}">
  <strong class="clip" title={column.name}>{column.name}</strong>
  <p>
    <span>{capitalise(column.type)}</span>
    <span class={['clip', { missing: column.missing > 0 }]}>{formatCount(column.missing)} missing</span>
  </p>
  <Histogram {column} />
  <Select
    label="Role of {column.name}"
    layout="hidden"
    value={role}
    options={roles.map((value) => ({ value, label: ROLE_LABELS[value] }))}
    {onchange}
  />
</div>

<style>
  .header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-3);
    font-size: var(--text-sm);
    --bars: var(--class-0);
  }
  .target {
    box-shadow: inset 0 2px var(--class-1);
    --bars: var(--class-1);
  }
  .group,
  .time,
  .foldColumn {
    box-shadow: inset 0 2px var(--class-2);
    --bars: var(--class-2);
  }
  .ignored {
    color: var(--ink-faint);
    --bars: var(--line-strong);
  }
  strong {
    font-size: var(--text-md);
    font-weight: 600;
  }
  p {
    display: flex;
    justify-content: space-between;
    gap: var(--space-1);
    color: var(--ink-faint);
    font-size: var(--text-xs);
  }
  .missing {
    color: var(--warning);
    font-weight: 500;
  }
</style>
