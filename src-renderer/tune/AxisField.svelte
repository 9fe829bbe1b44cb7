<!-- One parameter: the values to try, or the value that it keeps. -->
<script lang="ts">
  import type { Design } from '@core/project/work';
  import type { Tunable } from '@core/tuning/grid';
  import { symbolLabel, capitalise, formatValue } from '../ui/format';
  import { readList, readRange, readValue, type RangePart } from './axis-text';
  import { isEvenRange, valueText } from './design';
  import { symbolOf } from '@core/views/model-names';
  import TypedBox from './TypedBox.svelte';

  type DesignAxis = Design['axes'][number];
  interface Props {
    tunable: Tunable;
    axis: DesignAxis;
    /** Undefined leaves it to the default, which `resolved` gives once a fit has worked it out. */
    fixed: number | undefined;
    resolved: number | undefined;
    onchange: (change: Partial<DesignAxis>) => void;
    onfix: (value: number | undefined) => void;
  }
  let { tunable, axis, fixed, resolved, onchange, onfix }: Props = $props();

  const { values, swept } = $derived(axis);
  const symbol = $derived(symbolOf(tunable));
  const isEven = $derived(isEvenRange(tunable.parameter, values));
  let prefersList = $state(false);
  const isList = $derived(prefersList || !isEven);
  const shown = $derived(`${swept} ${isList} ${values.join()} ${fixed}`);
  /** A refusal overrides this until the boxes show something else. */
  let problem = $derived<string | undefined>((void shown, undefined));
  const onproblem = (found: string | undefined) => (problem = found);

  const range: [RangePart, string][] = $derived([
    ['from', formatValue(values[0], 3)],
    ['to', formatValue(values[values.length - 1], 3)],
    ['steps', String(values.length)],
  ]);

  function showRange() {
    prefersList = false;
    if (isEven) return;
    const usable = values.filter((value) => value < Infinity && (value > 0 || !tunable.parameter.log));
    const ends = usable.length > 1 ? usable : [...tunable.parameter.range];
    onchange({ values: readRange(tunable, ends, 'steps', String(Math.min(9, Math.max(2, values.length)))) });
  }
</script>

<div class="field" role="group" aria-label={symbol}>
  <div class="row">
    <label class="name" title={tunable.parameter.help}>
      <input
        type="checkbox"
        aria-label="Tune {symbol}"
        bind:checked={() => swept, (on) => onchange({ swept: on })}
      />
      <span class="clip">{symbolLabel(symbol)}</span>
    </label>
    {#if swept && !tunable.parameter.choices}
      <button class="link" onclick={() => (isList ? showRange() : (prefersList = true))}>
        {isList ? 'Use a range' : 'Use a list'}
      </button>
    {:else if !swept}
      <div class="fixed">
        <TypedBox
          label="Fixed {symbol}"
          text={fixed === undefined ? '' : valueText(fixed)}
          placeholder={resolved === undefined ? 'auto' : `auto ${formatValue(resolved, 3)}`}
          onapply={(text) => onfix(/^\s*(auto)?\s*$/i.test(text) ? undefined : readValue(tunable, text))}
          {onproblem}
        />
      </div>
    {/if}
  </div>
  {#if swept && isList}
    <TypedBox
      label="Values of {symbol}"
      text={values.map(valueText).join(', ')}
      lines={3}
      onapply={(text) => onchange({ values: readList(tunable, values, text) })}
      {onproblem}
    />
  {:else if swept}
    <div class="range">
      {#each range as [part, text] (part)}
        <label class="help">
          {capitalise(part)}
          <TypedBox
            label="{symbol} {part}"
            {text}
            onapply={(typed) => onchange({ values: readRange(tunable, values, part, typed) })}
            {onproblem}
          />
        </label>
      {/each}
    </div>
  {/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .row,
  .name {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }
  .name {
    flex: 1;
    font-weight: 600;
  }
  .link {
    font-size: var(--text-sm);
  }
  .fixed {
    width: 84px;
  }
  .range {
    display: grid;
    grid-template-columns: 1fr 1fr 40px;
    gap: var(--space-1);
  }
  .range label {
    display: grid;
    gap: 2px;
    font-size: var(--text-xs);
  }
</style>
