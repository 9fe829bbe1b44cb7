<script lang="ts">
  import { formatValue } from '../ui/format';
  import type { ChartTheme } from './chart-theme';
  import Glyph from './Glyph.svelte';
  import { CIRCLE, CROSS, RAMP, classColour, classShape } from '@core/views/palette';
  import { DOTTED_RING, colourSpan, type Overlays, type PictureView } from './picture-plot';

  interface Props {
    view: PictureView;
    theme: ChartTheme;
    overlays: Overlays;
  }
  let { view, theme, overlays = $bindable() }: Props = $props();
  const kind = $derived(view.picture.field.kind);
</script>

{#snippet toggle(overlay: keyof Overlays, label: string, shape: string, radius: number, help: string)}
  <li>
    <button
      aria-pressed={overlays[overlay]}
      title="{help} Click to show or hide."
      onclick={() => (overlays = { ...overlays, [overlay]: !overlays[overlay] })}
    >
      <Glyph {shape} {radius} />{label}
    </button>
  </li>
{/snippet}

<div class="legend" role="group" aria-label="Legend">
  {#if kind === 'regions'}
    <ul class="classes">
      {#each view.classes as name, index (index)}
        <li title={name}>
          <Glyph shape={classShape(index)} colour={classColour(theme, index)} /><span class="clip">
            {name}
          </span>
        </li>
      {/each}
    </ul>
    <ul class="overlays">
      <li><Glyph shape="M-1 0H1" radius={7} />Boundary</li>
      {#if view.isSvm}
        {@render toggle('margins', '±1 margin', 'M-1 0H-0.25M0.25 0H1', 7, 'Where the score is ±1.')}
        {@render toggle('support', 'Free SV', CIRCLE, 5.5, 'A support vector on the margin.')}
        {@render toggle(
          'support',
          'Bounded SV',
          DOTTED_RING,
          5.5,
          'A support vector inside the margin or beyond it.',
        )}
      {/if}
      {@render toggle('errors', 'Error', CROSS, 3.5, 'A training row that the model gets wrong.')}
    </ul>
  {:else if kind === 'curve'}
    <ul>
      <li><Glyph shape={CIRCLE} colour={theme.classes[0]} />Rows</li>
      <li><Glyph shape="M-1 -0.2H1V0.2H-1Z" radius={7} colour={theme.classes[1]} />Model</li>
    </ul>
  {:else}
    {const [low, high] = $derived(colourSpan(view.picture))}
    <p class="scale">
      <strong class="clip" title={view.target}>{view.target}</strong>
      <span class="figures">{formatValue(low)}</span>
      <span
        class="ramp"
        role="img"
        aria-label="from dark violet to yellow"
        style:background="linear-gradient(90deg, {RAMP.join()})"
      ></span>
      <span class="figures">{formatValue(high)}</span>
    </p>
    <p class="overlays">Shading is predicted; dots are actual</p>
  {/if}
</div>

<style>
  .legend,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    min-width: 0;
    font-size: var(--text-sm);
  }
  .legend {
    justify-content: space-between;
    column-gap: var(--space-5);
  }
  .classes {
    max-height: 64px;
    overflow-y: auto;
    font-weight: 500;
  }
  li,
  button,
  .scale {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  li {
    max-width: 180px;
  }
  .overlays {
    color: var(--ink-soft);
  }
  button:hover {
    color: var(--ink);
  }
  button[aria-pressed='false'] {
    opacity: 0.55;
    text-decoration: line-through;
  }
  .scale {
    gap: var(--space-2);
    max-width: 100%;
  }
  strong {
    max-width: 200px;
    font-weight: 500;
  }
  .ramp {
    flex: none;
    width: 144px;
    height: var(--space-2);
    border-radius: 2px;
  }
</style>
