<script lang="ts">
  import CommonMistakes from '../charts/CommonMistakes.svelte';
  import ConfusionMatrix from '../charts/ConfusionMatrix.svelte';

  let { confusion, classes, compact }: { confusion: number[][]; classes: string[]; compact?: boolean } =
    $props();

  const MOST_READABLE_CLASSES = 30;
  /** Labels that the model does not know share a last row. */
  const names = $derived([...classes, '(other)'].slice(0, confusion.length));
</script>

{#if names.length > MOST_READABLE_CLASSES}
  <CommonMistakes {confusion} classes={names} />
{:else}
  <ConfusionMatrix {confusion} classes={names} {compact} />
{/if}
