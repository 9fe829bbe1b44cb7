<!-- A box for a whole number within bounds. It applies on Enter, on leaving, or from its arrows. -->
<script lang="ts">
  import { formatCount } from './format';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => void;
  }
  let { label, value, min, max, onchange }: Props = $props();

  const id = $props.id();
  let refused = $state(false);

  function commit(typed: number) {
    refused = !(Number.isInteger(typed) && typed >= min && typed <= max);
    if (!refused && typed !== value) onchange(typed);
  }
</script>

<div>
  <label for={id} class="clip">{label}</label>
  <input
    {id}
    class="input figures"
    type="number"
    {value}
    {min}
    {max}
    aria-invalid={refused}
    onchange={({ currentTarget }) => commit(currentTarget.valueAsNumber)}
  />
  {#if refused}
    <p class="problem" role="alert">A whole number from {formatCount(min)} to {formatCount(max)}.</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
  }
  label {
    font-weight: 600;
  }
</style>
