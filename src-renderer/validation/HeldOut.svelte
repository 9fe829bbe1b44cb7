<!-- Marks what it holds as old when the validation is of other settings. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FitSession } from '../fit/fit-session.svelte';
  import Freshness from '../fit/Freshness.svelte';

  let { session, children }: { session: FitSession; children: Snippet } = $props();
  const { validation } = $derived(session);
</script>

<Freshness
  shown={validation.done ?? validation}
  current={!!session.validated}
  busy={session.busy || validation.busy}
  {children}
/>
