<script lang="ts">
  import { untrack } from 'svelte';
  import type { ScreenProps } from '../app/screens';
  import TuneControls from './TuneControls.svelte';
  import TuneResults from './TuneResults.svelte';
  import TuneStage from './TuneStage.svelte';

  let { workspace }: ScreenProps = $props();

  const { tuning } = $derived(workspace);

  $effect(() => {
    if (tuning?.shape) untrack(() => void tuning.propose());
  });
</script>

{#if tuning}
  <div class="screen">
    <TuneControls {tuning} />
    <TuneStage {tuning} onshowfit={() => (workspace.screen = 'fit')} />
    <TuneResults {tuning} />
  </div>
{/if}

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  }
</style>
