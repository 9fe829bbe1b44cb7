<!-- The model and kernel without their parameters, which a sweep has its own controls for. -->
<script lang="ts">
  import { parseKernel } from '@core/kernels/parse';
  import { findLearner } from '@core/learners/catalog';
  import { centersText } from '@core/views/model-names';
  import type { FitSession } from '../fit/fit-session.svelte';
  import { columnsOf } from '../settings/kernel-columns';
  import KernelChoice from '../settings/KernelChoice.svelte';
  import ModelSelect from '../settings/ModelSelect.svelte';
  import { adoptColumns } from '../settings/study';

  let { session }: { session: FitSession } = $props();

  const { settings, problem } = $derived(session.request);
  const centers = $derived(centersText(settings));
  const kernel = $derived(parseKernel(settings.kernel));

  function setKernel(text: string) {
    const replaced = settings.kernel;
    session.setSettings({ ...settings, kernel: text });
    adoptColumns(session, text, replaced);
  }
</script>

<ModelSelect
  {settings}
  task={problem.task}
  help={centers ? `Approximate, on ${centers}.` : undefined}
  onchange={(changed) => session.setSettings(changed)}
/>
{#if findLearner(settings.model).usesKernel}
  <KernelChoice
    {kernel}
    columns={columnsOf(session.data.summary, problem)}
    help={kernel.kind === 'term' && !kernel.on ? undefined : settings.kernel}
    onchange={setKernel}
  />
{/if}
