<script lang="ts">
  import type { ExportChoices } from '@core/protocol/export-calls';

  let { formats, chosen = $bindable() }: { formats: ExportChoices['formats']; chosen: string } = $props();

  // The list arrives after the dialog has opened.
  const focusChosen = (list: HTMLElement) => list.querySelector<HTMLElement>('input:enabled')?.focus();
</script>

<div class="formats" role="radiogroup" aria-label="Format" {@attach focusChosen}>
  {#each formats as { name, label, extension, description, obstacle } (name)}
    <label class={{ chosen: name === chosen, unavailable: obstacle }}>
      <input
        type="radio"
        name="format"
        value={name}
        bind:group={chosen}
        disabled={obstacle !== null}
        aria-label={label}
        aria-describedby="format-{name}"
      />
      <strong>{label}</strong>
      <code>.{extension}</code>
      <span class="help" id="format-{name}">
        {obstacle ? `Not for this model. ${obstacle}` : description}
      </span>
    </label>
  {/each}
</div>

<style>
  .formats {
    display: grid;
    gap: var(--space-2);
  }
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-sm);
    cursor: pointer;
  }
  input:focus-visible {
    outline: none;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .chosen {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .chosen .help {
    color: var(--ink-soft);
  }
  .unavailable {
    border-color: var(--line);
    background: var(--page);
    color: var(--ink-faint);
    cursor: default;
  }
  strong {
    font-weight: 600;
  }
  code {
    color: var(--ink-faint);
    font: var(--text-sm) var(--font-code);
  }
  .help {
    grid-column: 2 / -1;
  }
</style>
