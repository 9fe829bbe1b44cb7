<script lang="ts">
  import CommonMistakes from '../charts/CommonMistakes.svelte';
  import ConfusionMatrix from '../charts/ConfusionMatrix.svelte';
  import ErrorPlot from '../charts/ErrorPlot.svelte';
  import { formatCount } from '../ui/format';
  import Placeholder from '../ui/Placeholder.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { theme } from '../ui/theme.svelte';
  import type { Fitted } from './drawing.svelte';
  import type { FitSession } from './fit-session.svelte';
  import Freshness from './Freshness.svelte';

  interface Props {
    session: FitSession;
    fitted: Fitted;
    kind: 'confusion' | 'predicted' | 'residuals';
    hovered: number | null;
  }
  let { session, fitted, kind, hovered = $bindable() }: Props = $props();

  const MOST_MATRIX_CLASSES = 60;
  const SOURCES = [
    { value: 'held-out', label: 'Held out' },
    { value: 'training', label: 'Training' },
  ] as const;
  let source = $state<(typeof SOURCES)[number]['value']>('held-out');
  const heldOut = $derived(source === 'held-out');
  const { validation } = $derived(session);
  const evaluation = $derived(heldOut ? validation.done?.result : fitted.result.training);
  const busy = $derived(session.busy || (heldOut && validation.busy));
</script>

{#if evaluation}
  {const { confusion, points } = $derived(evaluation)}
  <Freshness shown={evaluation} current={!!(heldOut ? session.validated : session.current)} {busy}>
    {#if kind !== 'confusion'}
      <ErrorPlot
        {kind}
        {points}
        data={session.data}
        target={fitted.request.problem.target}
        theme={theme.chart}
        bind:hovered
      />
    {:else if confusion}
      {const Matrix = $derived(confusion.length > MOST_MATRIX_CLASSES ? CommonMistakes : ConfusionMatrix)}
      <div class="matrix"><Matrix {confusion} classes={fitted.result.classes} /></div>
    {/if}
  </Freshness>
{:else if busy}
  <Placeholder icon="busy" title="Cross-validating" />
{:else}
  <Placeholder icon="fit" title="No held-out predictions">
    <p>{validation.failure ?? 'These settings have not been cross-validated.'}</p>
  </Placeholder>
{/if}
<footer>
  <Segmented label="Predictions" value={source} options={SOURCES} onchange={(value) => (source = value)} />
  <p class="help">
    {heldOut
      ? 'Each row is predicted by a model that never saw it.'
      : 'The model has seen these rows, so this flatters it.'}
    {#if evaluation && kind !== 'confusion' && evaluation.points.total > evaluation.points.rows.length}
      Showing a random {formatCount(evaluation.points.rows.length)} of {formatCount(evaluation.points.total)} rows.
    {/if}
  </p>
</footer>

<style>
  .matrix {
    display: flex;
    flex: 1;
    overflow: auto;
  }
  footer {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-3);
  }
</style>
