<script lang="ts">
  import { USUAL_LEVEL, type Settings } from '@core/learners/settings';
  import Checkbox from '../ui/Checkbox.svelte';
  import WholeField from '../ui/WholeField.svelte';
  import { withInterval } from './edits';

  interface Props {
    settings: Settings;
    /** Whether the learner gives a band unasked. */
    builtIn: boolean;
    onchange: (settings: Settings) => void;
  }
  let { settings, builtIn, onchange }: Props = $props();

  const choose = (level: number | undefined) => onchange(withInterval(settings, level));
</script>

{#if !builtIn}
  <Checkbox
    label="Prediction intervals"
    help="A range for each prediction, from held-out errors. Takes a few more fits."
    checked={settings.interval !== undefined}
    onchange={(wanted) => choose(wanted ? USUAL_LEVEL : undefined)}
  />
{/if}
{#if builtIn || settings.interval !== undefined}
  <WholeField
    label="Interval level (%)"
    value={Number((100 * (settings.interval ?? USUAL_LEVEL)).toPrecision(10))}
    min={1}
    max={99}
    onchange={(percent) => choose(percent / 100)}
  />
{/if}
