<!-- Where a two-class model cuts its scores, and what that does to precision and recall. -->
<script lang="ts">
  import { parseNumber } from '@core/kernels/parameter';
  import { onLeave } from '../settings/on-leave';
  import { formatPercent, formatValue } from '../ui/format';
  import type { Rates } from './class-curves';

  interface Props {
    /** The thresholds at which the rates are known, falling. */
    stops: Float64Array;
    /** Undefined predicts the likelier class. */
    value: number | undefined;
    isProbability: boolean;
    positive: string;
    rates: Rates;
    disabled: boolean;
    /** The slider's value until it is let go. */
    moving: number | undefined;
    onchange: (threshold: number | undefined) => void;
  }
  let {
    stops,
    value,
    isProbability,
    positive,
    rates,
    disabled,
    moving = $bindable(),
    onchange,
  }: Props = $props();

  const id = $props.id();
  const isAllowed = (number: number) => (isProbability ? number > 0 && number < 1 : Number.isFinite(number));
  const rising = $derived(stops.filter(isAllowed).reverse());
  const shown = $derived(moving ?? value ?? (isProbability ? 0.5 : 0));
  const last = $derived(Math.max(0, rising.length - 1));
  const position = $derived(Math.min(last, rising.filter((stop) => stop < shown).length));
  const percent = (share: number) => (Number.isNaN(share) ? '–' : formatPercent(share));
  let typed = $state<string | null>(null);
  let refused = $state(false);

  function choose(threshold: number | undefined) {
    [typed, refused, moving] = [null, false, undefined];
    if (threshold !== value) onchange(threshold);
  }

  /** A drag that ends where it began fires no change. */
  function release() {
    if (moving !== undefined) choose(moving);
  }

  function commit() {
    if (typed === null) return;
    if (typed.trim() === '') return choose(undefined);
    const number = parseNumber(typed);
    refused = !isAllowed(number);
    if (!refused) choose(number);
  }
</script>

<fieldset {disabled} aria-label="Decision threshold">
  <div class="row">
    <label for={id}>Threshold</label>
    <input
      {id}
      class="input figures"
      autocomplete="off"
      aria-invalid={refused}
      aria-describedby="{id}-help"
      bind:value={() => typed ?? formatValue(shown, 3), (text) => (typed = text)}
      onblur={onLeave(commit)}
      onkeydown={({ key }) => key === 'Enter' && commit()}
    />
    {#if value !== undefined}<button class="link" onclick={() => choose(undefined)}>Reset</button>{/if}
    <dl class="figures">
      <dt>Precision</dt>
      <dd>{percent(rates.precision)}</dd>
      <dt>Recall</dt>
      <dd>{percent(rates.recall)}</dd>
    </dl>
  </div>
  <input
    class="slider"
    type="range"
    min="0"
    max={last}
    value={position}
    aria-label="Threshold"
    aria-valuetext={formatValue(shown, 3)}
    style:--filled="{(100 * position) / (last || 1)}%"
    oninput={({ currentTarget }) => (moving = rising[currentTarget.valueAsNumber])}
    onchange={release}
    onpointerup={release}
  />
  <p id="{id}-help" class={refused ? 'problem' : 'help'} role={refused ? 'alert' : undefined}>
    {#if refused}
      The threshold must be a number{isProbability ? ' between 0 and 1' : ''}.
    {:else}
      “{positive}” is predicted above this {isProbability ? 'probability' : 'score'}, which is saved with the
      model. Scores at a threshold chosen from these same rows are optimistic.
    {/if}
  </p>
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: var(--space-1);
    min-width: 0;
    margin: 0;
    padding: var(--space-3);
    border: 0;
    border-radius: var(--radius-md);
    background: var(--page);
  }
  .row,
  dl {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  label,
  dd {
    font-weight: 600;
  }
  .input {
    width: 72px;
    text-align: right;
  }
  dl {
    gap: var(--space-1);
    margin-left: auto;
  }
  dt {
    margin-left: var(--space-2);
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  dd {
    min-width: 42px;
    text-align: right;
  }
</style>
