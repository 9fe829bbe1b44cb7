<script lang="ts">
  import SettingsForm from '../settings/SettingsForm.svelte';
  import type { Comparison } from './comparison.svelte';
  import Letter from './Letter.svelte';
  import type { Panel } from './panel.svelte';

  let { comparison, panel }: { comparison: Comparison; panel: Panel } = $props();

  const fitted = $derived(panel.fit.last);
</script>

<header>
  <Letter letter={panel.definition.letter} />
  <h2 class="clip">{panel.title}</h2>
  <button class="button" {@attach (button) => button.focus()} onclick={() => (comparison.editing = null)}>
    Done
  </button>
</header>
<SettingsForm
  settings={panel.definition.settings}
  task={comparison.session.request.problem.task}
  lastFit={fitted && { asked: fitted.request.settings, resolved: fitted.result.settings }}
  onchange={(settings) => panel.setSettings(settings)}
/>

<style>
  header {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 40px;
    padding: 0 var(--space-4);
    border-bottom: 1px solid var(--line);
    background: var(--page);
  }
  h2 {
    flex: 1;
  }
</style>
