<!-- A few rows of a generated sample, as a thumbnail. -->
<script lang="ts">
  import { circles, moons, noisySine, spirals } from '@core/samples/generate';
  import { extent } from '@core/views/extent';

  let { id }: { id: string } = $props();

  const ROWS = 140;
  const GENERATORS: Record<string, ((rows: number) => string) | undefined> = {
    circles,
    moons,
    spirals,
    sine: noisySine,
  };

  const dots = $derived.by(() => {
    const rows = (GENERATORS[id]?.(ROWS) ?? '')
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(','));
    const [xs, ys] = [0, 1].map((column) => {
      const values = rows.map((row) => Number(row[column]));
      const [low, high] = extent(values);
      return values.map((value) => (value - low) / (high - low));
    });
    return rows.map((row, index) => ({ x: xs[index], y: 1 - ys[index], other: row[2] !== rows[0][2] }));
  });
</script>

<svg viewBox="-8 -8 116 88" aria-hidden="true">
  {#each dots as { x, y, other }, index (index)}
    <circle class={{ other }} cx={100 * x} cy={72 * y} r="1.6" />
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    height: 88px;
    margin-bottom: var(--space-1);
    fill: var(--class-0);
  }
  .other {
    fill: var(--class-1);
  }
</style>
