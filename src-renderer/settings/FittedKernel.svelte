<!-- For a learner that fits its kernel's numbers: what it found, and whether it may move those that are set. -->
<script lang="ts">
  import type { Settings } from '@core/learners/settings';
  import Checkbox from '../ui/Checkbox.svelte';
  import type { LastFit } from './edits';

  interface Props {
    settings: Settings;
    lastFit: LastFit | null;
    onchange: (settings: Settings) => void;
  }
  let { settings, lastFit, onchange }: Props = $props();

  const fitted = $derived(lastFit?.asked.model === settings.model ? lastFit.resolved : null);
  const isCurrent = $derived(lastFit?.asked.kernel === settings.kernel);
  const shorten = (kernel: string) =>
    kernel.replace(/"(?:[^"\\]|\\.)*"|(?<![\w.])\d+\.\d{4,}(?:e[+-]?\d+)?(?![\w.])/g, (found) =>
      found.startsWith('"') ? found : String(Number(Number(found).toPrecision(4))),
    );
</script>

<Checkbox
  label="Also fit the numbers I set"
  help="Automatic numbers are fitted by marginal likelihood. With this, yours are where the search starts."
  checked={!!settings.refine}
  onchange={(refine) => onchange({ ...settings, refine })}
/>
{#if fitted}
  <div role="group" aria-label="Fitted kernel">
    <strong>Fitted kernel</strong>
    <button
      class="link"
      title="Hold the kernel and the noise at these numbers"
      disabled={!isCurrent || fitted.kernel === settings.kernel}
      onclick={() =>
        onchange({ ...settings, kernel: fitted.kernel, parameters: fitted.parameters, refine: false })}
    >
      Use these numbers
    </button>
    <code class={{ stale: !isCurrent }}>{shorten(fitted.kernel)}</code>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: var(--space-1);
  }
  strong {
    font-weight: 600;
  }
  .link {
    font-size: var(--text-sm);
  }
  code {
    grid-column: 1 / -1;
    color: var(--ink-soft);
    font: var(--text-xs) / 1.5 var(--font-code);
    overflow-wrap: anywhere;
  }
</style>
