<!-- The form for one model's settings, generated from the learner and kernel catalogs. -->
<script lang="ts">
  import { findLearner } from '@core/learners/catalog';
  import type { TaskKind } from '@core/learners/problem';
  import type { Settings } from '@core/learners/settings';
  import { centersText } from '@core/views/model-names';
  import Checkbox from '../ui/Checkbox.svelte';
  import { formatValue } from '../ui/format';
  import Icon from '../ui/Icon.svelte';
  import Select from '../ui/Select.svelte';
  import CentersField from './CentersField.svelte';
  import { resolvedParameter, withParameter, withProbabilities, withThreshold, type LastFit } from './edits';
  import ExpressionField from './ExpressionField.svelte';
  import FittedKernel from './FittedKernel.svelte';
  import IntervalField from './IntervalField.svelte';
  import { columnsOf } from './kernel-columns';
  import KernelFields from './KernelFields.svelte';
  import ModelSelect from './ModelSelect.svelte';
  import ParameterField from './ParameterField.svelte';
  import { adoptColumns, useSession } from './study';

  interface Props {
    settings: Settings;
    task: TaskKind;
    lastFit: LastFit | null;
    onchange: (settings: Settings) => void;
  }
  let { settings, task, lastFit, onchange }: Props = $props();

  const SCALES: { value: Settings['scale']; label: string }[] = [
    { value: 'standard', label: 'Mean 0, deviation 1' },
    { value: 'minmax', label: 'From −1 to 1' },
    { value: 'none', label: 'None' },
  ];
  const learner = $derived(findLearner(settings.model));
  const centers = $derived(centersText(settings));
  const session = $derived.by(useSession());
  const problem = $derived(session?.request.problem);
  const columns = $derived(
    session && problem ? columnsOf(session.data.summary, problem) : { offered: [], features: [] },
  );
  const hasClassOptions = $derived(
    settings.threshold !== undefined ||
      learner.options.some((name) => name === 'classWeight' || name === 'probabilities'),
  );
  let building = $state(false);

  function setKernel(kernel: string) {
    // A panel of a comparison shares its features with the others, and reads a left-out column without them.
    const [replaced, isOwn] = [settings.kernel, settings === session?.request.settings];
    onchange({ ...settings, kernel });
    if (session && isOwn) adoptColumns(session, kernel, replaced);
  }
</script>

{#snippet parameters(advanced: boolean)}
  {#each learner.parameters.filter((parameter) => !!parameter.advanced === advanced) as parameter (parameter.name)}
    <ParameterField
      {parameter}
      value={settings.parameters[parameter.name]}
      resolved={resolvedParameter(settings, lastFit, parameter.name)}
      onchange={(value) => onchange(withParameter(settings, parameter.name, value))}
    />
  {/each}
{/snippet}

<div class="section">
  <ModelSelect
    {settings}
    {task}
    help={centers ? `${learner.help} Approximate, on ${centers}: see Advanced.` : learner.help}
    {onchange}
  />
  {@render parameters(false)}
</div>
{#if learner.usesKernel}
  <div class="section">
    <KernelFields {settings} {columns} {lastFit} bind:building onchange={setKernel} />
  </div>
{/if}
{#if task === 'regression'}
  <div class="section">
    {#if learner.adapt}<FittedKernel {settings} {lastFit} {onchange} />{/if}
    <IntervalField {settings} builtIn={!!learner.adapt} {onchange} />
  </div>
{/if}
{#if task === 'classification' && hasClassOptions}
  <div class="section">
    {#if learner.options.includes('classWeight')}
      <Checkbox
        label="Balance the classes"
        help="Errors on rare classes count for more."
        checked={settings.classWeight === 'balanced'}
        onchange={(balanced) => onchange({ ...settings, classWeight: balanced ? 'balanced' : 'none' })}
      />
    {/if}
    {#if learner.options.includes('probabilities')}
      <Checkbox
        label="Estimate probabilities"
        help="Takes a few more fits."
        checked={!!settings.probabilities}
        onchange={(wanted) => onchange(withProbabilities(settings, wanted))}
      />
    {/if}
    {#if settings.threshold !== undefined}
      <p class="threshold">
        <span>Threshold <strong class="figures">{formatValue(settings.threshold, 3)}</strong></span>
        <button
          class="link"
          aria-label="Remove the threshold"
          onclick={() => onchange(withThreshold(settings, undefined))}
        >
          Remove
        </button>
      </p>
    {/if}
  </div>
{/if}
<details>
  <summary>Advanced <span class="chevron"><Icon name="chevron" /></span></summary>
  <div class="section">
    <Select
      label="Scaling"
      value={settings.scale}
      options={SCALES}
      help="Puts number features on one footing, so that none dominates by its units."
      onchange={(scale) => onchange({ ...settings, scale })}
    />
    {#if learner.options.includes('intercept')}
      <Checkbox
        label="Fit an intercept"
        help="A constant that is not penalised."
        checked={settings.intercept}
        onchange={(intercept) => onchange({ ...settings, intercept })}
      />
    {/if}
    {#if learner.options.includes('centers')}<CentersField {settings} {onchange} />{/if}
    {@render parameters(true)}
    {#if learner.usesKernel && !building}
      <ExpressionField kernel={settings.kernel} onchange={setKernel} />
    {/if}
  </div>
</details>

<style>
  .threshold {
    display: flex;
    justify-content: space-between;
  }
  strong {
    font-weight: 600;
  }
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-3) var(--space-4);
    color: var(--ink-soft);
    font-weight: 600;
    outline-offset: -2px;
    cursor: pointer;
  }
  [open] .chevron {
    rotate: 180deg;
  }
  details .section {
    gap: var(--space-4);
    padding-top: 0;
  }
</style>
