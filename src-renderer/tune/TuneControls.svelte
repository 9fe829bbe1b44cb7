<script lang="ts">
  import { findTunable, type Tunable, valueOf } from '@core/tuning/grid';
  import { resolvedKernelParameters, resolvedParameter } from '../settings/edits';
  import Checkbox from '../ui/Checkbox.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import WholeField from '../ui/WholeField.svelte';
  import PlanPicker from '../validation/PlanPicker.svelte';
  import AxisField from './AxisField.svelte';
  import { LEAST_RANDOM_AXES, withAxis } from './design';
  import ModelChoice from './ModelChoice.svelte';
  import RunButton from './RunButton.svelte';
  import { withValue } from './subject';
  import type { Tuning } from './tuning.svelte';

  let { tuning }: { tuning: Tuning } = $props();

  const MOST_DRAWS = 2000;
  const SEARCHES = [
    { value: 'grid', label: 'Full grid' },
    { value: 'random', label: 'Random' },
  ] as const;

  const { session, setup, axes } = $derived(tuning);
  const { settings } = $derived(session.request);
  const fields = $derived(
    (setup?.design.axes ?? [])
      .map((axis) => ({ axis, tunable: findTunable(settings, axis.name) }))
      .sort((a, b) => Number(!!a.tunable.parameter.advanced) - Number(!!b.tunable.parameter.advanced)),
  );

  function resolved({ parameter: { name }, term }: Tunable): number | undefined {
    const { fitted } = session;
    const lastFit = fitted && { asked: fitted.request.settings, resolved: fitted.result.settings };
    return term === undefined
      ? resolvedParameter(settings, lastFit, name)
      : resolvedKernelParameters(settings, lastFit)[term]?.[name];
  }
</script>

<aside aria-label="Settings">
  <div class="panel">
    <div class="section"><ModelChoice {session} /></div>
    {#if setup}
      {const { design, proposed } = $derived(setup)}
      <div class="section">
        <header>
          <h2>Parameters to tune</h2>
          {#if design !== proposed}
            <button
              class="link"
              title="Back to the proposed ranges"
              onclick={() => tuning.setDesign(proposed, [])}
            >
              Reset
            </button>
          {/if}
        </header>
        {#key tuning.shape}
          {#each fields as { axis, tunable } (axis.name)}
            <AxisField
              {tunable}
              {axis}
              fixed={valueOf(settings, tunable)}
              resolved={resolved(tunable)}
              onchange={(change) => tuning.setDesign(withAxis(design, axis.name, change))}
              onfix={(value) => session.setSettings(withValue(settings, tunable, value))}
            />
          {/each}
        {/key}
      </div>
      {#if axes.length >= LEAST_RANDOM_AXES}
        <div class="section">
          <Segmented
            label="Search"
            value={design.random ? 'random' : 'grid'}
            options={SEARCHES}
            onchange={(search) => tuning.setDesign({ ...design, random: search === 'random' })}
          />
          {#if design.random}
            <WholeField
              label="Random points"
              value={design.draws}
              min={2}
              max={MOST_DRAWS}
              onchange={(draws) => tuning.setDesign({ ...design, draws })}
            />
          {:else}
            <p class="help">With this many parameters, random points usually do as well in far fewer fits.</p>
          {/if}
        </div>
      {/if}
    {/if}
    <div class="section">
      <div class="plan">
        <h2>Validation</h2>
        <PlanPicker {session} />
      </div>
    </div>
  </div>
  <footer class="section">
    <Checkbox
      label="Nested validation"
      help="Tunes inside each fold, for a score to publish."
      checked={tuning.wantsNested}
      onchange={(wanted) => tuning.setNested(wanted)}
    />
    <RunButton {tuning} />
  </footer>
</aside>

<style>
  aside {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    border-right: 1px solid var(--line);
  }
  header {
    display: flex;
    justify-content: space-between;
  }
  .link {
    font-size: var(--text-sm);
  }
  .plan {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  footer {
    width: var(--panel-width);
    border-top: 1px solid var(--line);
  }
</style>
