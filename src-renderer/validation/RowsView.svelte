<!-- The worst-predicted rows, or those of one cell of the confusion matrix. -->
<script lang="ts">
  import { hasTarget } from '@core/learners/problem';
  import { counted } from '@core/runtime/wording';
  import type { PredictedRows } from '@core/selection/evaluation';
  import { client } from '../api/client';
  import { failureMessage } from '../api/jobs.svelte';
  import type { FitSession } from '../fit/fit-session.svelte';
  import PaneFooter from '../fit/PaneFooter.svelte';
  import type { MatrixCell } from '../fit/stage-view.svelte';
  import type { Validated } from '../fit/validation.svelte';
  import { formatCount } from '../ui/format';
  import Placeholder from '../ui/Placeholder.svelte';
  import HeldOut from './HeldOut.svelte';
  import { rowsWithCells } from './rows';
  import RowsTable from './RowsTable.svelte';

  let { session, validated, cell }: { session: FitSession; validated: Validated; cell: MatrixCell | null } =
    $props();

  const { classes, validation, worst } = $derived(validated.result);
  const isLabelled = $derived(hasTarget(validated.request.problem));
  const target = $derived(isLabelled ? validated.request.problem.target : null);
  const data = $derived(session.testedData(validated.request.plan));
  const label = $derived(
    cell
      ? `${classes[cell.actual]} predicted as ${classes[cell.predicted]}`
      : isLabelled
        ? 'Worst-predicted rows'
        : 'Most unusual rows',
  );
  const fetched = $derived(cell ? client.call('validation.rows', { validation, ...cell }) : worst);

  function describe({ rows, total }: PredictedRows): string {
    const part = total > rows.length ? `The first ${formatCount(rows.length)} of ` : '';
    if (cell) return `${part}${counted(total, 'held-out row')} in ${data.summary.name}.`;
    if (!isLabelled)
      return `${part}${counted(total, 'held-out row')} flagged in ${data.summary.name}, farthest outside first.`;
    const kind = classes.length > 0 ? 'most confident mistakes' : 'largest errors';
    return `The ${kind} in ${data.summary.name}, worst first. Check them for faults in the data.`;
  }
</script>

{#await fetched then rows}
  <HeldOut {session}>
    {#if rows.rows.length > 0}
      <RowsTable {label} {data} {target} {classes} {rows} />
    {:else}
      <Placeholder
        icon="check"
        title={cell ? 'No such rows' : isLabelled ? 'No mistakes' : 'No row was flagged'}
      >
        {#if !cell && isLabelled}<p>Every held-out row was predicted correctly.</p>{/if}
      </Placeholder>
    {/if}
  </HeldOut>
  {#if rows.rows.length > 0}
    <PaneFooter
      current={!!session.validated}
      help={describe(rows)}
      save={{ name: label, csv: () => rowsWithCells(data, target, rows, classes) }}
    />
  {/if}
{:catch error}
  <Placeholder icon="error" title="The rows could not be found">
    <p>{failureMessage(error)}</p>
    <button class="button" onclick={() => session.validate()}>Validate again</button>
  </Placeholder>
{/await}
