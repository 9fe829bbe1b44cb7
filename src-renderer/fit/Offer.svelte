<!-- Says what a held-back fit would take, and offers the approximation. -->
<script lang="ts">
  import type { Estimate } from '@core/learners/estimate';
  import { formatBytes } from '@core/runtime/memory';
  import { counted } from '@core/runtime/wording';
  import { modelTitle } from '@core/views/model-names';
  import { withApproximation } from '../settings/edits';
  import { formatDuration } from '../ui/format';
  import Notice from '../ui/Notice.svelte';
  import type { FitSession } from './fit-session.svelte';

  let { session, estimate }: { session: FitSession; estimate: Estimate } = $props();

  const { settings } = $derived(session.request);
  const { verdict, rows, seconds, bytes, limit, offer } = $derived(estimate);
  const isSlow = $derived(verdict === 'slow');
</script>

{#if offer}
  <Notice
    tone="warning"
    title={isSlow ? 'This fit would take a long time' : 'This fit is too large for memory'}
  >
    <p>
      {modelTitle(settings)} on {counted(rows, 'row')}
      {#if isSlow}
        would take roughly {formatDuration(seconds)}, and at least {formatBytes(bytes)} of memory.
      {:else}
        needs {formatBytes(bytes)}, and the limit is {formatBytes(limit)}.
      {/if}
      Kernel ridge on {counted(offer.centers, 'centre')} still learns from every row, takes about
      {formatDuration(offer.seconds)}, and often scores nearly as well.
    </p>
    <div>
      <button class="button primary" onclick={() => session.setSettings(withApproximation(settings, offer))}>
        Approximate with {counted(offer.centers, 'centre')}
      </button>
      {#if isSlow}<button class="button" onclick={() => session.fitAnyway()}>Fit anyway</button>{/if}
    </div>
  </Notice>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-block: var(--space-2) var(--space-1);
  }
</style>
