<script lang="ts" generics="Value extends string">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    label: string;
    value: Value;
    /** An option with an icon shows only the icon. */
    options: readonly { value: Value; label: string; icon?: IconName }[];
    onchange: (value: Value) => void;
  }
  let { label, value, options, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label title={option.icon && option.label}>
      <input
        type="radio"
        {name}
        value={option.value}
        aria-label={option.label}
        checked={option.value === value}
        onchange={() => onchange(option.value)}
      />
      {#if option.icon}<Icon name={option.icon} />{:else}<span class="clip">{option.label}</span>{/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    min-width: 0;
    height: var(--control);
    padding: 2px;
    border-radius: 8px;
    background: var(--sunken);
  }
  label {
    position: relative;
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    min-width: 0;
    padding: 0 var(--space-2);
    border-radius: var(--radius-sm);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 500;
  }
  label:has(:checked) {
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--line);
    color: var(--ink);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
