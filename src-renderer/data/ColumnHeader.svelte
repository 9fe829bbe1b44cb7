<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ColumnSummary } from '@core/table/summary';
  import { capitalise, formatCount } from '../ui/format';
  import Icon from '../ui/Icon.svelte';
  import Popover from '../ui/Popover.svelte';
  import Select from '../ui/Select.svelte';
  import Histogram from './Histogram.svelte';
  import { ROLE_LABELS, type Role } from './roles';

  interface Props {
    column: ColumnSummary;
    role: Role;
    order?: 'ascending' | 'descending';
    filtered: boolean;
    logged: boolean;
    onchange: (role: Role) => void;
    onsort: () => void;
    menu: Snippet<[() => void]>;
  }
  let { column, role, order, filtered, logged, onchange, onsort, menu }: Props = $props();

  // There is always a target: it gives up the role only when another column takes it.
  const roles = $derived<Role[]>(role === 'target' ? ['target'] : (Object.keys(ROLE_LABELS) as Role[]));
</script>

<div class="header {role}">
  <div class={['title', { filtered }]}>
    <button class="name" title="Sort by {column.name}" onclick={onsort}>
      <strong class="clip">{column.name}</strong>
      {#if order}<span class={order}><Icon name="back" size={12} /></span>{/if}
    </button>
    <Popover label="Options for {column.name}" buttonClass="opener" width={264}>
      {#snippet button()}<Icon name={filtered ? 'tune' : 'chevron'} />{/snippet}
      {#snippet children(close)}{@render menu(close)}{/snippet}
    </Popover>
  </div>
  <p>
    {#if logged}<span class="log" title="The model sees this column’s natural logarithm">Logarithm</span>
    {:else}<span>{capitalise(column.type)}</span>{/if}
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
  .title,
  .name {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }
  .name {
    flex: 1;
  }
  .name:hover,
  .name span,
  .log {
    color: var(--accent);
    font-weight: 600;
  }
  .ascending {
    rotate: 90deg;
  }
  .descending {
    rotate: -90deg;
  }
  .title > :global(.opener) {
    margin: -3px calc(-1 * var(--space-1)) -3px 0;
    padding: var(--space-1);
    border-radius: var(--radius-sm);
    color: var(--ink-faint);
  }
  .title > :global(.opener:hover),
  .filtered > :global(.opener) {
    background: var(--accent-wash);
    color: var(--accent);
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
