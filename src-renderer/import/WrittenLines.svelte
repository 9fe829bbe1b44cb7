<!-- The file's first lines, numbered as messages number them. -->
<script lang="ts">
  let { lines, skip }: { lines: string[]; skip: number } = $props();
</script>

<ol aria-label="First lines">
  {#each lines as line, at (at)}
    <li class={{ skipped: at < skip }}>
      <span aria-hidden="true">{at + 1}</span>{line.replaceAll('\t', ' ⇥ ')}
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: var(--space-2) 0;
    font: var(--text-sm) / 1.8 var(--font-code);
    list-style: none;
    white-space: pre;
  }
  span {
    display: inline-block;
    width: var(--space-7);
    padding-right: var(--space-4);
    color: var(--ink-faint);
    text-align: right;
    user-select: none;
  }
  .skipped {
    color: var(--ink-faint);
    text-decoration: line-through;
  }
</style>
