<!-- One term's numbers and columns. -->
<script lang="ts">
  import { familyOf } from '@core/kernels/catalog';
  import type { KernelTerm } from '@core/kernels/expression';
  import Select from '../ui/Select.svelte';
  import WidthFields from './builder/WidthFields.svelte';
  import ColumnPicker from './ColumnPicker.svelte';
  import { withNumber } from './edits';
  import { readableBy, withColumns, type Columns } from './kernel-columns';
  import ParameterField from './ParameterField.svelte';

  interface Props {
    term: KernelTerm;
    columns: Columns;
    resolved: Record<string, number> | undefined;
    /** Also offers what the term does not use yet. */
    building?: boolean;
    onchange: (term: KernelTerm) => void;
  }
  let { term, columns, resolved, building = false, onchange }: Props = $props();

  const family = $derived(familyOf(term));
  const readable = $derived(new Set(readableBy(family, columns).map(({ name }) => name)));
  const offered = $derived(
    columns.offered.map(({ name }) => name).filter((name) => readable.has(name) || term.on?.includes(name)),
  );
  const labelOptions = $derived([
    { value: '', label: 'None' },
    ...[...readable].filter((name) => !term.on?.includes(name)).map((name) => ({ value: name, label: name })),
  ]);
</script>

{#if family.indefinite}
  <p class="help flag">Not positive definite: a fit may not find the best solution.</p>
{/if}
{#if building || term.on || family.input !== 'scaled'}
  <ColumnPicker
    on={term.on}
    offered={offered.filter((name) => name !== term.labels)}
    features={columns.features}
    onchange={(on) => onchange(withColumns(term, on, columns))}
  />
{/if}
{#if family.takesLabels}
  <Select
    label="Labels"
    layout="beside"
    value={term.labels ?? ''}
    options={labelOptions}
    onchange={(name) => onchange({ ...term, labels: name || undefined })}
  />
{/if}
{#if family.syntax}<p class="help">{family.syntax}</p>{/if}
{#each family.parameters as parameter (parameter.name)}
  <ParameterField
    {parameter}
    value={term.parameters[parameter.name]}
    resolved={resolved?.[parameter.name]}
    onchange={(value) =>
      onchange({ ...term, parameters: withNumber(term.parameters, parameter.name, value) })}
  />
{/each}
{#if building}<WidthFields {term} {columns} {onchange} />{/if}

<style>
  .flag {
    color: var(--warning);
  }
</style>
