<!-- Stands in for a confusion matrix that is too large to read. -->
<script lang="ts">
  import { counted } from '@core/runtime/wording';

  interface Props {
    confusion: number[][];
    classes: string[];
    onpick?: (actual: number, predicted: number) => void;
  }
  let { confusion, classes, onpick }: Props = $props();

  const MOST_LISTED = 50;
  const mistakes = $derived(
    confusion
      .flatMap((row, actual) =>
        row.flatMap((count, predicted) =>
          count > 0 && actual !== predicted ? [{ actual, predicted, count }] : [],
        ),
      )
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST_LISTED),
  );
</script>

<div class="section">
  <h2>
    {mistakes.length > 0 ? 'The commonest mistakes' : 'No mistakes'} among {counted(
      classes.length,
      'class',
      'classes',
    )}
  </h2>
  <table class="listing ruled" aria-label="Commonest mistakes">
    <tbody>
      {#each mistakes as { actual, predicted, count }, index (index)}
        <tr>
          <th scope="row" class="clip">{classes[actual]} predicted as {classes[predicted]}</th>
          <td class="number">
            {#if onpick}<button class="link" onclick={() => onpick(actual, predicted)}>
                {counted(count, 'row')}
              </button>{:else}{counted(count, 'row')}{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  table {
    table-layout: fixed;
  }
  td {
    width: 104px;
  }
  div {
    align-content: start;
    width: min(100%, 560px);
    margin: 0 auto;
  }
</style>
