<!-- Makes the whole window take a dropped file. -->
<script lang="ts">
  import Placeholder from '../ui/Placeholder.svelte';

  let { ondrop }: { ondrop: (file: File) => void } = $props();

  /** Entering a child comes before leaving its parent, so count them. */
  let depth = $state(0);
  const hasFiles = (event: DragEvent) => !!event.dataTransfer?.types.includes('Files');

  function receive(event: DragEvent) {
    depth = 0;
    if (!hasFiles(event)) return;
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) ondrop(file);
  }
</script>

<svelte:window
  ondragenter={(event) => hasFiles(event) && depth++}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  ondrop={receive}
/>

{#if depth > 0}
  <div><Placeholder icon="open" title="Drop to open" /></div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 20;
    display: flex;
    outline: 2px dashed var(--accent);
    outline-offset: calc(-1 * var(--space-4));
    background: color-mix(in srgb, var(--surface) 92%, transparent);
    pointer-events: none;
  }
</style>
