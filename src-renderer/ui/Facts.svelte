<!-- Names on the left, figures on the right. -->
<script lang="ts" module>
  export interface Fact {
    name: string;
    value: string;
    help?: string;
  }
</script>

<script lang="ts">
  let { facts }: { facts: Fact[] } = $props();
</script>

<dl>
  {#each facts as { name, value, help }, index (index)}
    <div title={help}>
      <dt class="clip">{name}</dt>
      <dd class="clip" title={value}>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    font-size: var(--text-sm);
  }
  div {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }
  dt {
    color: var(--ink-soft);
  }
  dd {
    flex: none;
    max-width: 72%;
    font-weight: 500;
    font-variant-numeric: tabular-nums;
  }
</style>
