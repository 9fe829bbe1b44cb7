<script lang="ts">
  import { onMount } from 'svelte';
  import { toFailure } from '@core/runtime/errors';
  import { host } from '../api/host';
  import Notice from '../ui/Notice.svelte';
  import Placeholder from '../ui/Placeholder.svelte';
  import { theme } from '../ui/theme.svelte';
  import WelcomeScreen from '../welcome/WelcomeScreen.svelte';
  import { enabledCommands, handleBrowserShortcut, handleHostEvent } from './commands';
  import DropTarget from './DropTarget.svelte';
  import Header from './Header.svelte';
  import Rail from './Rail.svelte';
  import { screens } from './screens';
  import StatusBar from './StatusBar.svelte';
  import { Workspace } from './workspace.svelte';

  const workspace = new Workspace();
  const { session, alert } = $derived(workspace);
  const screen = $derived(screens.find(({ id }) => id === workspace.screen));

  onMount(() => host.listen((event) => handleHostEvent(workspace, event)));

  // Here, since the settings can change on any screen.
  $effect(() => workspace.tuning?.stopIfStale());

  // Rebuilding a native menu is slow, so it waits for a moving control to rest.
  const MENU_DELAY_MS = 100;
  $effect(() => {
    const state = { theme: theme.choice, enabled: enabledCommands(workspace) };
    const timer = setTimeout(() => host.showState(state), MENU_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>{session ? `${session.data.summary.name} – Mercer` : 'Mercer'}</title></svelte:head>
<svelte:window onkeydown={(event) => host.kind === 'browser' && handleBrowserShortcut(workspace, event)} />

<div class="app">
  {#if session}
    <Rail {workspace} />
    <Header {workspace} {session} />
  {/if}
  <main>
    {#key session}
      <svelte:boundary>
        {#if session && screen}
          <screen.View {workspace} {session} />
        {:else}
          <WelcomeScreen {workspace} />
        {/if}
        {#snippet failed(error, reset)}
          <Placeholder icon="error" title="This screen could not be shown">
            <p>{toFailure(error).message}</p>
            <button class="button" onclick={reset}>Try again</button>
          </Placeholder>
        {/snippet}
      </svelte:boundary>
    {/key}
  </main>
  <StatusBar {workspace} />
</div>

{#if alert}
  <div class="alert">
    <Notice tone="error" title={alert.title} ondismiss={() => (workspace.alert = null)}>
      {alert.message}
    </Notice>
  </div>
{/if}
<DropTarget ondrop={workspace.drop} />

<style>
  .app {
    display: grid;
    grid-template: 'rail header' auto 'rail main' minmax(0, 1fr) 'status status' auto / auto minmax(0, 1fr);
    min-width: 880px;
    height: 100%;
  }
  main {
    display: grid;
    grid-area: main;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .alert {
    position: fixed;
    top: 60px;
    left: 50%;
    z-index: 10;
    width: min(520px, 90vw);
    border: 1px solid var(--danger);
    border-radius: var(--radius-sm);
    box-shadow: var(--shadow);
    translate: -50%;
  }
</style>
