<!-- The letter that marks a panel wherever it is named. -->
<script lang="ts">
  let { letter }: { letter: string } = $props();
</script>

<span>{letter}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 20px;
    height: 20px;
    padding: 0 2px;
    border-radius: var(--radius-sm);
    background: var(--line);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 600;
  }
</style>
