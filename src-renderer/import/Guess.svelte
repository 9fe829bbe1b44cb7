<!-- One of the reader's guesses: it says whether it was detected or chosen, and offers the way back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    chosen: boolean;
    onreset: () => void;
    children: Snippet;
  }
  let { name, chosen, onreset, children }: Props = $props();
</script>

<div>
  {@render children()}
  {#if chosen}
    <button type="button" class="link" aria-label="Reset {name}" onclick={onreset}>Reset</button>
  {/if}
</div>

<style>
  div {
    position: relative;
  }
  button {
    position: absolute;
    top: 1px;
    right: 0;
    font-size: var(--text-sm);
  }
</style>
