<script lang="ts">
  import type { ScreenProps } from '../app/screens';

  let { session }: ScreenProps = $props();
</script>

<section aria-label="Models of {session.request.problem.target}"></section>
