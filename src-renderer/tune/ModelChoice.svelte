<!-- The model and kernel without their parameters, which a sweep has its own controls for. -->
<script lang="ts">
  import { kernelFamilies } from '@core/kernels/catalog';
  import { parseKernel } from '@core/kernels/parse';
  import { findLearner, learners } from '@core/learners/catalog';
  import { centersText } from '@core/views/model-names';
  import type { FitSession } from '../fit/fit-session.svelte';
  import { withLearner } from '../settings/edits';
  import Select from '../ui/Select.svelte';

  let { session }: { session: FitSession } = $props();

  const option = ({ name, label }: { name: string; label: string }) => ({ value: name, label });
  const { settings, problem } = $derived(session.request);
  const centers = $derived(centersText(settings));
  const kernel = $derived(parseKernel(settings.kernel));
  const family = $derived(kernel.kind === 'term' && !kernel.on ? kernel.family : '');
</script>

<Select
  label="Model"
  value={settings.model}
  options={learners.filter(({ tasks }) => tasks.includes(problem.task)).map(option)}
  help={centers ? `Approximate, on ${centers}.` : undefined}
  onchange={(model) => session.setSettings(withLearner(settings, model))}
/>
{#if findLearner(settings.model).usesKernel}
  <Select
    label="Kernel"
    value={family}
    options={[...kernelFamilies.map(option), ...(family ? [] : [{ value: '', label: 'Custom expression' }])]}
    help={family ? undefined : settings.kernel}
    onchange={(name) => session.setSettings({ ...settings, kernel: name })}
  />
{/if}
