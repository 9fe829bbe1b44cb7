<!-- The foot of a view: its controls or a line of help, then the way to save it. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import SaveMenu from '../charts/SaveMenu.svelte';
  import { watchStaleness } from './staleness.svelte';

  interface Props {
    help?: string;
    save: ComponentProps<typeof SaveMenu> | null;
    /** An old result is not saved, since its caption would name the new settings. */
    current: boolean;
    children?: Snippet;
  }
  let { help, save, current, children }: Props = $props();

  const stale = $derived.by(watchStaleness(() => ({ shown: save, current, busy: true })));
</script>

<footer>
  {@render children?.()}
  {#if help}<p class="help">{help}</p>{/if}
  {#if save}<div class={{ stale }} inert={!current}><SaveMenu {...save} /></div>{/if}
</footer>

<style>
  footer {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--control);
  }
  p {
    flex: 1;
  }
  div {
    display: flex;
    margin: 0 calc(-1 * var(--space-2)) 0 auto;
  }
</style>
