<script lang="ts">
  import type { ScreenProps } from '../app/screens';
  import SettingsForm from '../settings/SettingsForm.svelte';
  import { formatDuration } from '../ui/format';
  import ResultsPanel from './ResultsPanel.svelte';
  import Stage from './Stage.svelte';

  let { workspace, session }: ScreenProps = $props();

  let hovered = $state<number | null>(null);
  const { request, fitted, current, busy, live, failure } = $derived(session);
  const lastFit = $derived(fitted && { asked: fitted.request.settings, resolved: fitted.result.settings });
</script>

<div class="screen">
  <aside aria-label="Settings">
    <div class="panel">
      <SettingsForm
        settings={request.settings}
        task={request.problem.task}
        {lastFit}
        onchange={(settings) => session.setSettings(settings)}
      />
    </div>
    {#if !live || !(current || busy || failure)}
      <footer class="section">
        <button
          class={['button', { primary: !busy && !current }]}
          disabled={busy || !!current}
          onclick={() => session.fit()}
        >
          {#if busy}Fitting…{:else if current}Up to date{:else if live}Fit{:else}Fit (about {formatDuration(
              session.lastSeconds,
            )}){/if}
        </button>
        {#if !live}<p class="help">Each fit takes a while, so changes wait for this button.</p>{/if}
      </footer>
    {/if}
  </aside>
  <Stage {session} bind:hovered onshowdata={() => (workspace.screen = 'data')} />
  <ResultsPanel {session} bind:hovered />
</div>

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  }
  aside {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    border-right: 1px solid var(--line);
  }
  footer {
    width: var(--panel-width);
    gap: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
