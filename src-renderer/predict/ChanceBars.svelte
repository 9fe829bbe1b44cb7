<script lang="ts">
  import { classColour } from '@core/views/palette';
  import { formatPercent } from '../ui/format';
  import { theme } from '../ui/theme.svelte';
  import ClassMark from './ClassMark.svelte';

  let { classes, probabilities, chosen }: { classes: string[]; probabilities: number[]; chosen: number } =
    $props();

  /** A few classes hold still while the row is typed; of many, the likeliest come first. */
  const MOST_IN_PLACE = 8;
  const order = $derived(
    [...classes.keys()].sort((a, b) =>
      classes.length > MOST_IN_PLACE ? probabilities[b] - probabilities[a] : 0,
    ),
  );
</script>

<ul aria-label="Probabilities">
  {#each order as index (index)}
    <li class={{ chosen: index === chosen }}>
      <span class="clip" title={classes[index]}><ClassMark {index} />{classes[index]}</span>
      <span class="figures">{formatPercent(probabilities[index])}</span>
      <div class="track">
        <div
          style:width="{100 * probabilities[index]}%"
          style:background={classColour(theme.chart, index)}
        ></div>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul,
  li {
    display: grid;
    gap: var(--space-3);
  }
  li {
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
  }
  .chosen {
    font-weight: 600;
  }
  .track {
    grid-column: 1 / -1;
    overflow: hidden;
    border-radius: var(--radius-sm);
    background: var(--line);
  }
  .track div {
    height: 8px;
    transition: width 120ms;
  }
</style>
