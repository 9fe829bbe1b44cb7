<!-- A button that opens a short list of actions. -->
<script lang="ts" module>
  import type { IconName } from './icons';

  export interface Action {
    label: string;
    icon?: IconName;
    disabled?: boolean;
    run: () => void;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import Popover from './Popover.svelte';

  interface Props {
    label: string;
    buttonClass: string;
    actions: Action[];
    children: Snippet;
  }
  let { label, buttonClass, actions, children: button }: Props = $props();
</script>

<Popover {label} {buttonClass} {button} width={220}>
  {#snippet children(close)}
    <div>
      {#each actions as { label, icon, disabled, run } (label)}
        <button
          {disabled}
          onclick={() => {
            close();
            run();
          }}
        >
          {#if icon}<Icon name={icon} />{/if}<span class="clip">{label}</span>
        </button>
      {/each}
    </div>
  {/snippet}
</Popover>

<style>
  div {
    display: grid;
    padding: var(--space-1);
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    height: var(--control);
    padding: 0 var(--space-2);
    border-radius: var(--radius-sm);
  }
  button:hover:enabled {
    background: var(--accent-wash);
  }
</style>
