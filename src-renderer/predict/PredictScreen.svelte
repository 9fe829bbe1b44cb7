<script lang="ts">
  import type { Workspace } from '../app/workspace.svelte';
  import Placeholder from '../ui/Placeholder.svelte';

  let { workspace }: { workspace: Workspace } = $props();
</script>

<Placeholder icon="open" title={workspace.predictor.hasModel ? 'Open a file' : 'Open a model'} />
