<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Axes } from '@core/views/picture';
  import Select from '../ui/Select.svelte';

  interface Props {
    axes: Axes;
    /** The features that can be an axis. */
    numbers: string[];
    /** Whether there is more than one feature to project. */
    components: boolean;
    /** For regression, the target: up the side of a curve. */
    curveOf: string | null;
    onchange: (axes: Axes) => void;
    /** Another control, after the axes. */
    children?: Snippet;
  }
  let { axes, numbers, components, curveOf, onchange, children }: Props = $props();

  // A column may have any name, so the options' values are positions in `numbers`.
  const NO_FEATURE = '-1';
  const position = (name?: string) => String(name === undefined ? -1 : numbers.indexOf(name));
  const features = $derived(numbers.map((label, index) => ({ value: String(index), label })));
  const KERNEL = 'kernel';
  const xOptions = $derived([
    ...(components || axes.kind === 'components'
      ? [{ value: NO_FEATURE, label: 'Principal components' }]
      : []),
    { value: KERNEL, label: 'Kernel PCA' },
    ...features,
  ]);

  function chooseX(value: string) {
    const x = numbers[Number(value)];
    if (x === undefined) onchange({ kind: value === KERNEL ? 'kernel' : 'components' });
    else if (axes.kind !== 'features')
      onchange({ kind: 'features', x, y: numbers.find((name) => name !== x) });
    else onchange({ kind: 'features', x, y: axes.y === x ? axes.x : axes.y });
  }
</script>

{#if xOptions.length > 1}
  <div role="group" aria-label="Axes">
    <Select
      label="X axis"
      layout="beside"
      value={axes.kind === 'kernel' ? KERNEL : position(axes.kind === 'features' ? axes.x : undefined)}
      options={xOptions}
      onchange={chooseX}
    />
    {#if axes.kind === 'features' && numbers.length > 1}
      {const { x, y } = $derived(axes)}
      {const alone = $derived(curveOf === null ? 'None' : `${curveOf} (curve)`)}
      <Select
        label="Y axis"
        layout="beside"
        value={position(y)}
        options={[...features.filter(({ label }) => label !== x), { value: NO_FEATURE, label: alone }]}
        onchange={(value) => onchange({ kind: 'features', x, y: numbers[Number(value)] })}
      />
    {/if}
    {@render children?.()}
  </div>
{/if}

<style>
  div {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 240px);
    grid-auto-flow: column;
    gap: var(--space-4);
  }
</style>
