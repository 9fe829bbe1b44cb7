<script lang="ts">
  import Papa from 'papaparse';
  import type { ReadChoices } from '@core/table/choices';
  import { MISSING_WORDS } from '@core/table/values/missing';
  import Checkbox from '../ui/Checkbox.svelte';
  import Select from '../ui/Select.svelte';
  import WholeField from '../ui/WholeField.svelte';
  import { withChoices } from './choices';
  import Guess from './Guess.svelte';
  import type { Importing } from './importing.svelte';

  let { importing }: { importing: Importing } = $props();

  const MOST_SKIPPED = 1_000_000;
  const LISTS = {
    encoding: {
      'utf-8': 'UTF-8',
      'utf-16le': 'UTF-16 LE',
      'utf-16be': 'UTF-16 BE',
      'windows-1252': 'Windows-1252',
    },
    delimiter: { ',': 'Comma', ';': 'Semicolon', '\t': 'Tab', '|': 'Pipe', ' ': 'Spaces' },
    decimal: { '.': 'Point: 1,234.5', ',': 'Comma: 1.234,5' },
    dateOrder: { 'day-first': 'Day first: 31/12', 'month-first': 'Month first: 12/31' },
  };

  const id = $props.id();
  const { choices, reading } = $derived(importing);
  const shown = $derived({ ...reading, ...choices });
  const isWorkbook = $derived(reading.format === 'xlsx');
  const sheets = $derived(Object.fromEntries((reading.sheets ?? []).map((name) => [name, name])));

  const change = (changed: ReadChoices) => importing.choose(withChoices(choices, changed));
  const guess = (key: keyof ReadChoices, name: string) => ({
    name,
    chosen: key in choices,
    onreset: () => change({ [key]: undefined }),
  });

  function changeMissing(text: string) {
    const [words = []] = Papa.parse<string[]>(text.replace(/,\s+"/g, ',"'), { delimiter: ',' }).data;
    void change({ missing: words.map((word) => word.trim()).filter(Boolean) });
  }
</script>

{#snippet list(key: keyof typeof LISTS | 'sheet', label: string, labels: Record<string, string>)}
  {const options = $derived(Object.entries(labels).map(([value, label]) => ({ value, label })))}
  <Guess {...guess(key, label)}>
    <Select
      {label}
      value={shown[key] ?? ''}
      options={shown[key] === undefined ? [{ value: '', label: 'Automatic' }, ...options] : options}
      onchange={(value) => change({ [key]: value || undefined })}
    />
  </Guess>
{/snippet}

{#if reading.format !== 'libsvm'}
  <section class="section" aria-label="Layout">
    {#if isWorkbook}
      {@render list('sheet', 'Sheet', sheets)}
    {:else}
      {@render list('encoding', 'Encoding', LISTS.encoding)}
    {/if}
    {#if reading.format === 'delimited'}{@render list('delimiter', 'Delimiter', LISTS.delimiter)}{/if}
    {#if reading.format !== 'arff'}
      {const label = $derived(isWorkbook ? 'Rows to skip' : 'Lines to skip')}
      <Guess {...guess('skip', label)}>
        <WholeField
          {label}
          value={shown.skip ?? 0}
          min={0}
          max={MOST_SKIPPED}
          onchange={(skip) => change({ skip })}
        />
      </Guess>
      <Guess {...guess('header', 'Header row')}>
        <Checkbox
          label="Header row"
          checked={shown.header ?? true}
          onchange={(header) => change({ header })}
        />
      </Guess>
    {/if}
  </section>
  <section class="section" aria-label="Values">
    {#if reading.format !== 'arff'}
      {@render list('decimal', 'Decimal mark', LISTS.decimal)}
      {#if shown.dateOrder}{@render list('dateOrder', 'Date order', LISTS.dateOrder)}{/if}
    {/if}
    <Guess {...guess('missing', 'Missing words')}>
      <div class="field">
        <label for={id}>Missing words</label>
        <input
          {id}
          class="input"
          spellcheck="false"
          aria-describedby="{id}-help"
          value={(shown.missing ?? MISSING_WORDS).map((word) => Papa.unparse([[word]])).join(', ')}
          onchange={({ currentTarget }) => changeMissing(currentTarget.value)}
        />
        <p class="help" id="{id}-help">With commas between. An empty cell is always missing.</p>
      </div>
    </Guess>
  </section>
{:else}
  <p class="section help">
    This format settles its own layout. Each column’s type can be changed in the table.
  </p>
{/if}

<style>
  .field {
    display: grid;
    gap: var(--space-1);
  }
  label {
    font-weight: 600;
  }
</style>
