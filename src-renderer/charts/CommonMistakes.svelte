<!-- Stands in for a confusion matrix that is too large to read. -->
<script lang="ts">
  import { counted } from '@core/runtime/wording';
  import Facts from '../ui/Facts.svelte';

  let { confusion, classes }: { confusion: number[][]; classes: string[] } = $props();

  const MOST_LISTED = 50;
  const facts = $derived(
    confusion
      .flatMap((row, actual) =>
        row.flatMap((count, predicted) =>
          count > 0 && actual !== predicted ? [{ actual, predicted, count }] : [],
        ),
      )
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST_LISTED)
      .map(({ actual, predicted, count }) => ({
        name: `${classes[actual]} predicted as ${classes[predicted]}`,
        value: counted(count, 'row'),
      })),
  );
</script>

<div class="section">
  <h2>
    {facts.length > 0 ? 'The commonest mistakes' : 'No mistakes'} among {counted(
      classes.length,
      'class',
      'classes',
    )}
  </h2>
  <Facts {facts} />
</div>

<style>
  div {
    align-content: start;
    width: min(100%, 560px);
    margin: 0 auto;
  }
</style>
