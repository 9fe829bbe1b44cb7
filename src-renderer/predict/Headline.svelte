<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<div>
  <h2 class="clip" title={label}>{label}</h2>
  <output class="figures" aria-label={label}>{@render children()}</output>
</div>

<style>
  output {
    font: 600 var(--text-display) / 1.3 var(--font);
    letter-spacing: -0.02em;
    overflow-wrap: anywhere;
  }
</style>
