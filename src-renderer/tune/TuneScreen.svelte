<script lang="ts">
  import Placeholder from '../ui/Placeholder.svelte';
</script>

<Placeholder icon="tune" title="Nothing tuned yet" />
