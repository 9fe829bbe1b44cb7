<!-- A width for each of a term's columns. -->
<script lang="ts">
  import { familyOf } from '@core/kernels/catalog';
  import type { KernelTerm } from '@core/kernels/expression';
  import { WIDTH } from '@core/kernels/numbers';
  import { takesWidths } from '@core/kernels/widths';
  import Checkbox from '../../ui/Checkbox.svelte';
  import type { Columns } from '../kernel-columns';
  import ParameterField from '../ParameterField.svelte';

  interface Props {
    term: KernelTerm;
    columns: Columns;
    onchange: (term: KernelTerm) => void;
  }
  let { term, columns, onchange }: Props = $props();

  const names = $derived(term.on ?? columns.features);
  const { widths } = $derived(term);

  /** The columns are named too, so that the widths stay with them when the features change. */
  const offer = (isWanted: boolean) =>
    onchange(isWanted ? { ...term, on: names, widths: names.map(() => 1) } : { ...term, widths: undefined });
</script>

{#if widths || (takesWidths(familyOf(term)) && names.length > 1)}
  <Checkbox
    label="A width for each column"
    help={widths && 'Each column is divided by its width, so a wider one matters less.'}
    checked={!!widths}
    onchange={offer}
  />
{/if}
{#each widths ?? [] as width, place (place)}
  <ParameterField
    parameter={{ ...WIDTH, help: '', symbol: `Width of ${names[place] ?? place + 1}` }}
    value={width}
    onchange={(changed = 1) =>
      onchange({ ...term, widths: widths?.map((other, index) => (index === place ? changed : other)) })}
  >
    {#snippet controls()}{/snippet}
  </ParameterField>
{/each}
