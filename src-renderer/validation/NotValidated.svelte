<!-- Stands where held-out results would be, and says why there are none. -->
<script lang="ts">
  import type { FitSession } from '../fit/fit-session.svelte';
  import Placeholder from '../ui/Placeholder.svelte';

  let { session }: { session: FitSession } = $props();
  const { validation } = $derived(session);
</script>

{#if session.busy || validation.busy}
  <Placeholder icon="busy" title="Validating">
    <p>Predicting rows that the model has not seen.</p>
  </Placeholder>
{:else if validation.failure}
  <Placeholder icon="error" title="No held-out predictions"><p>{validation.failure}</p></Placeholder>
{:else}
  <Placeholder icon="fit" title="No held-out predictions">
    <p>These settings have not been {session.current ? 'validated' : 'fitted'}.</p>
    {#if session.current}<button class="button" onclick={() => session.validate()}>Validate</button>{/if}
  </Placeholder>
{/if}
