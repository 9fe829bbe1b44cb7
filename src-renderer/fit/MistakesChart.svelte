<!-- The perceptron's mistakes in each epoch, a bar each. -->
<script lang="ts">
  import { largest } from '@core/linalg/vectors';
  import { counted } from '@core/runtime/wording';
  import { formatCount } from '../ui/format';

  let { mistakes }: { mistakes: number[] } = $props();

  /** More epochs than this are drawn at even steps. */
  const MOST_BARS = 200;
  const GAP = 0.2;
  const count = $derived(Math.min(MOST_BARS, mistakes.length));
  const epochs = $derived(
    Array.from({ length: count }, (_, bar) =>
      Math.round((bar * (mistakes.length - 1)) / Math.max(1, count - 1)),
    ),
  );
  const most = $derived(Math.max(1, largest(mistakes)));
  const last = $derived(mistakes.at(-1) ?? 0);
</script>

<h2>Mistakes by epoch</h2>
<div class="chart help figures">
  <div class="ticks upright"><span>{formatCount(most)}</span><span>0</span></div>
  <svg
    role="img"
    aria-label="{counted(mistakes[0], 'mistake')} in the first epoch, and {last} in epoch {mistakes.length}."
    viewBox="0 0 {count} {most}"
    preserveAspectRatio="none"
  >
    {#each epochs as epoch, bar (epoch)}
      <rect x={bar + GAP / 2} y={most - mistakes[epoch]} width={1 - GAP} height={mistakes[epoch]}>
        <title>Epoch {epoch + 1}: {counted(mistakes[epoch], 'mistake')}</title>
      </rect>
    {/each}
  </svg>
  <div class="ticks across"><span>Epoch 1</span><span>{formatCount(mistakes.length)}</span></div>
</div>

<style>
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1);
  }
  svg {
    width: 100%;
    height: 5rem;
    border-bottom: 1px solid var(--line-strong);
    fill: var(--accent);
  }
  .ticks {
    display: flex;
    justify-content: space-between;
  }
  .upright {
    flex-direction: column;
    text-align: right;
  }
  .across {
    grid-column: 2;
  }
</style>
