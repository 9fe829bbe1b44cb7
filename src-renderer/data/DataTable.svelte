<!-- Only the cells in view exist. The header and rows stick to the top while an empty sheet scrolls. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Problem } from '@core/learners/problem';
  import type { OpenedData } from '@core/protocol/calls';
  import { fitNumber, formatCount } from '../ui/format';
  import Notice from '../ui/Notice.svelte';
  import ColumnHeader from './ColumnHeader.svelte';
  import { splitRoleOf, withRole, type Role } from './roles';
  import { RowWindow } from './row-window.svelte';
  import { COLUMN_WIDTH, ROW_HEIGHT, scrollHeight, visibleColumns, visibleRows } from './viewport';

  let {
    data,
    problem,
    onchange,
  }: { data: OpenedData; problem: Problem; onchange: (problem: Problem) => void } = $props();

  const HEADER_HEIGHT = 156;
  const GUTTER_WIDTH = 72;
  const { summary } = $derived(data);
  const loaded = $derived(new RowWindow(data));
  let scroll = $state({ top: 0, left: 0 });
  let width = $state(0);
  let height = $state(0);

  const rows = $derived(visibleRows(summary.rows, scroll.top, Math.max(0, height - HEADER_HEIGHT)));
  const columns = $derived(visibleColumns(summary.columns.length, scroll.left, width));
  const features = $derived(new Set(problem.features));
  const roleOf = (name: string): Role =>
    splitRoleOf(problem, name) ??
    (name === problem.target ? 'target' : features.has(name) ? 'feature' : 'ignored');

  $effect(() => {
    const { indices } = rows;
    if (indices.length > 0) untrack(() => loaded.show(indices[0], indices[indices.length - 1]));
  });
</script>

{#if loaded.failure}<Notice tone="error">{loaded.failure}</Notice>{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="scroller"
  role="table"
  tabindex="0"
  aria-label={summary.name}
  aria-rowcount={summary.rows + 1}
  aria-colcount={summary.columns.length + 1}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) =>
    (scroll = { top: currentTarget.scrollTop, left: currentTarget.scrollLeft })}
  style:--column="{COLUMN_WIDTH}px"
  style:--gutter="{GUTTER_WIDTH}px"
  style:--skipped="{columns[0] * COLUMN_WIDTH}px"
  style:--row="{ROW_HEIGHT}px"
>
  <div
    class="sheet"
    style:width="{GUTTER_WIDTH + summary.columns.length * COLUMN_WIDTH}px"
    style:height="{HEADER_HEIGHT + scrollHeight(summary.rows)}px"
  >
    <div class="pinned" style:max-height="{height}px">
      <div class="head" role="row" aria-rowindex={1} style:height="{HEADER_HEIGHT}px">
        <div class="gutter" role="columnheader" aria-label="Row"></div>
        {#each columns as index (index)}
          {const column = $derived(summary.columns[index])}
          <div class="column" role="columnheader" aria-colindex={index + 2}>
            <ColumnHeader
              {column}
              role={roleOf(column.name)}
              onchange={(role) => onchange(withRole(summary, problem, column.name, role))}
            />
          </div>
        {/each}
      </div>
      <div role="rowgroup" style:margin-top="{-rows.hidden}px">
        {#each rows.indices as row, place (place)}
          {const cells = $derived(loaded.cells(row))}
          <div class="row" role="row" aria-rowindex={row + 2}>
            <div class="gutter" role="rowheader">{formatCount(row + 1)}</div>
            {#each columns as index (index)}
              {const { name, type } = $derived(summary.columns[index])}
              {const text = $derived(cells?.[index])}
              <div
                class={['column cell clip', type, roleOf(name), { missing: text === null }]}
                role="cell"
                aria-colindex={index + 2}
                title={text}
              >
                {text === null ? 'missing' : text && type === 'number' ? fitNumber(text) : text}
              </div>
            {/each}
          </div>
        {/each}
      </div>
    </div>
  </div>
</div>

<style>
  .scroller {
    flex: 1;
    min-height: 0;
    overflow: auto;
    overflow-anchor: none;
    outline-offset: -2px;
    scroll-padding-left: var(--gutter);
  }
  .pinned {
    position: sticky;
    top: 0;
    overflow-y: clip;
  }
  .head,
  .row {
    display: flex;
    border-bottom: 1px solid var(--line);
  }
  .head {
    position: relative;
    z-index: 2;
    border-color: var(--line-strong);
    background: var(--surface);
  }
  .row {
    height: var(--row);
    font-variant-numeric: tabular-nums;
    line-height: calc(var(--row) - 1px);
  }
  .row:hover {
    background: var(--page);
  }
  .gutter,
  .column {
    flex: none;
    border-right: 1px solid var(--line);
  }
  .gutter {
    position: sticky;
    left: 0;
    z-index: 1;
    width: var(--gutter);
    margin-right: var(--skipped);
    padding-right: var(--space-2);
    background: var(--surface);
    color: var(--ink-faint);
    font-size: var(--text-xs);
    text-align: right;
  }
  .column {
    width: var(--column);
  }
  .cell {
    padding: 0 var(--space-3);
  }
  .number {
    text-align: right;
  }
  .target {
    background: color-mix(in srgb, var(--class-1) 7%, transparent);
    font-weight: 500;
  }
  .ignored {
    color: var(--ink-faint);
  }
  .missing {
    color: var(--warning);
    font-size: var(--text-xs);
  }
</style>
