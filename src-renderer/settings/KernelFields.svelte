<script lang="ts">
  import { kernelFamilies } from '@core/kernels/catalog';
  import { kernelTerms } from '@core/kernels/expression';
  import { parseKernel } from '@core/kernels/parse';
  import type { Settings } from '@core/learners/settings';
  import Select from '../ui/Select.svelte';
  import { resolvedKernelParameters, withKernelParameter, type LastFit } from './edits';
  import ParameterField from './ParameterField.svelte';

  interface Props {
    settings: Settings;
    lastFit: LastFit | null;
    onchange: (settings: Settings) => void;
  }
  let { settings, lastFit, onchange }: Props = $props();

  const CUSTOM = { value: '', label: 'Custom expression' };
  const families = kernelFamilies.map(({ name, label }) => ({ value: name, label }));
  const familyOf = (name: string) => kernelFamilies.find((family) => family.name === name);

  const kernel = $derived(parseKernel(settings.kernel));
  const single = $derived(kernel.kind === 'term' && !kernel.on ? familyOf(kernel.family) : undefined);
  const resolved = $derived(resolvedKernelParameters(settings, lastFit));
</script>

<Select
  label="Kernel"
  value={single?.name ?? CUSTOM.value}
  options={single ? families : [...families, CUSTOM]}
  help={single?.help}
  onchange={(name) => onchange({ ...settings, kernel: name })}
/>
<p class="formula">{single?.formula ?? settings.kernel}</p>
{#each kernelTerms(kernel) as term, index (`${index} ${term.family}`)}
  {const family = $derived(familyOf(term.family))}
  {#if !single && family?.parameters.length}<h3 class="help">Term {index + 1}: {family.label}</h3>{/if}
  {#each family?.parameters ?? [] as parameter (parameter.name)}
    <ParameterField
      {parameter}
      value={term.parameters[parameter.name]}
      resolved={resolved[index]?.[parameter.name]}
      onchange={(value) => onchange(withKernelParameter(settings, index, parameter.name, value))}
    />
  {/each}
{/each}

<style>
  .formula {
    padding: var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--sunken);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
