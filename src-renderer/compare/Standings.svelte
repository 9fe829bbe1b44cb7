<!-- A ranking under its conclusion, with a way to save it. -->
<script lang="ts" generics="Row extends Standing">
  import type { ComponentProps } from 'svelte';
  import SaveMenu from '../charts/SaveMenu.svelte';
  import { theme } from '../ui/theme.svelte';
  import { standingsImage } from './images';
  import RankTable from './RankTable.svelte';
  import { conclusion, standingsTable, type Standing } from '@core/views/standings';

  interface Props extends ComponentProps<typeof RankTable<Row>> {
    /** How the scores were found, for the saved image. */
    method: string;
    /** Stands in for the conclusion while the ranking is incomplete. */
    interim?: string;
  }
  let { method, interim, ...table }: Props = $props();

  const { label, standings, metric, baseline, scoreName } = $derived(table);
  const sentence = $derived(interim ?? conclusion(standings, metric, baseline));
</script>

<header>
  <p role="status" aria-label="Conclusion">{sentence}</p>
  <SaveMenu
    name={label}
    caption="{sentence} {scoreName}, with 95% intervals; {method}."
    png={() => standingsImage(standings, metric, baseline, theme.chart)}
    csv={() => standingsTable(standings, scoreName, baseline)}
  />
</header>
<RankTable {...table} />

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
  }
  p {
    font-weight: 600;
  }
</style>
