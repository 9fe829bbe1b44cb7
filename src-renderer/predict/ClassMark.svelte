<!-- A class's shape and colour, as in the plots, to set before its name. -->
<script lang="ts">
  import Glyph from '../charts/Glyph.svelte';
  import { classColour, classShape } from '@core/views/palette';
  import { theme } from '../ui/theme.svelte';

  let { index }: { index: number } = $props();
</script>

<span><Glyph shape={classShape(index)} colour={classColour(theme.chart, index)} /></span>

<style>
  span {
    display: inline-flex;
    margin-right: var(--space-1);
    vertical-align: -2px;
  }
</style>
