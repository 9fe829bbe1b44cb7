<script lang="ts">
  import type { Settings } from '@core/learners/settings';
  import Checkbox from '../ui/Checkbox.svelte';
  import WholeField from '../ui/WholeField.svelte';
  import { withCenters } from './edits';

  let { settings, onchange }: { settings: Settings; onchange: (settings: Settings) => void } = $props();

  const USUAL = 500;
  const MOST = 100_000;
  const choose = (centers: number | undefined) => onchange(withCenters(settings, centers));
</script>

<Checkbox
  label="Approximate the kernel"
  help="Builds the model on some rows, its centres, and still learns from all. More are closer to exact, and slower."
  checked={settings.centers !== undefined}
  onchange={(wanted) => choose(wanted ? USUAL : undefined)}
/>
{#if settings.centers !== undefined}
  <WholeField label="Centres" value={settings.centers} min={1} max={MOST} onchange={choose} />
{/if}
