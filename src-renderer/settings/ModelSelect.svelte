<!-- The task's learners, the usual ones first. -->
<script lang="ts">
  import { learners } from '@core/learners/catalog';
  import type { TaskKind } from '@core/learners/problem';
  import type { Settings } from '@core/learners/settings';
  import Select from '../ui/Select.svelte';
  import { withLearner } from './edits';

  interface Props {
    settings: Settings;
    task: TaskKind;
    help?: string;
    onchange: (settings: Settings) => void;
  }
  let { settings, task, help, onchange }: Props = $props();

  const options = $derived(
    learners.filter(({ tasks }) => tasks.includes(task)).map(({ name, label }) => ({ value: name, label })),
  );
</script>

<Select
  label="Model"
  value={settings.model}
  {options}
  {help}
  onchange={(model) => onchange(withLearner(settings, model))}
/>
