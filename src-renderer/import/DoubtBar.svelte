<!-- Says what was assumed about the open file, without standing between the user and the model. -->
<script lang="ts">
  import { counted } from '@core/runtime/wording';
  import type { ScreenProps } from '../app/screens';
  import Icon from '../ui/Icon.svelte';
  import { withChoices } from './choices';

  let { workspace, session }: ScreenProps = $props();

  const { choices, reading } = $derived(session.data.summary);
  const [doubt, ...others] = $derived(reading.doubts);
  /** It stays dismissed while another reading raises the same doubt. */
  let dismissed = $state<string | null>(null);
</script>

{#if doubt && doubt.message !== dismissed}
  <aside aria-label="Assumed about the file">
    <span class="mark"><Icon name="warning" /></span>
    <p>{doubt.message}</p>
    <button class="button" onclick={() => workspace.reread(withChoices(choices, doubt.other.choices))}>
      {doubt.other.label}
    </button>
    <button class="button quiet" onclick={workspace.showImport}>
      {others.length > 0 ? `${counted(others.length, 'more doubt')}…` : 'Import options…'}
    </button>
    <button class="mark" aria-label="Dismiss" onclick={() => (dismissed = doubt.message)}>
      <Icon name="close" />
    </button>
  </aside>
{/if}

<style>
  aside {
    display: flex;
    grid-area: doubt;
    align-items: center;
    gap: var(--space-2);
    padding: 6px var(--space-4);
    border-bottom: 1px solid var(--line);
    background: var(--warning-wash);
    font-size: var(--text-sm);
  }
  p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .mark {
    color: var(--warning);
  }
</style>
