<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
    help?: string;
    disabled?: boolean;
  }
  let { label, checked, onchange, help, disabled }: Props = $props();
  const id = $props.id();
</script>

<div>
  <input
    {id}
    type="checkbox"
    {disabled}
    aria-describedby={help && `${id}-help`}
    bind:checked={() => checked, onchange}
  />
  <label for={id} class="clip" title={label}>{label}</label>
  {#if help}<p class="help" id="{id}-help">{help}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0 var(--space-2);
  }
  p {
    grid-column: 2;
  }
</style>
