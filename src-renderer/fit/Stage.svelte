<!-- The middle of the Fit screen: the model's picture, or another view of it. -->
<script lang="ts">
  import Notice from '../ui/Notice.svelte';
  import Placeholder from '../ui/Placeholder.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import CoefficientsPane from './CoefficientsPane.svelte';
  import EvaluationPane from './EvaluationPane.svelte';
  import type { FitSession } from './fit-session.svelte';
  import PicturePane from './PicturePane.svelte';

  interface Props {
    session: FitSession;
    hovered: number | null;
    onshowdata: () => void;
  }
  let { session, hovered = $bindable(), onshowdata }: Props = $props();

  const VIEWS = [
    { value: 'picture', label: 'Model' },
    { value: 'confusion', label: 'Confusion matrix' },
    { value: 'predicted', label: 'Predicted vs actual' },
    { value: 'residuals', label: 'Residuals' },
    { value: 'coefficients', label: 'Coefficients' },
  ] as const;
  type View = (typeof VIEWS)[number]['value'];

  const panel = $props.id();
  let chosen = $state<View>('picture');
  const { fitted, failure } = $derived(session);
  const available = $derived.by((): Record<View, boolean> => {
    const regression = session.request.problem.task === 'regression';
    const coefficients = !!fitted?.result.coefficients?.length;
    return {
      picture: true,
      confusion: !regression,
      predicted: regression,
      residuals: regression,
      coefficients,
    };
  });
  const view = $derived(available[chosen] ? chosen : 'picture');
  const tabs = $derived(VIEWS.filter(({ value }) => available[value]));
</script>

<div class="stage">
  {#if fitted}
    <Tabs label="View" {panel} value={view} {tabs} onchange={(value) => (chosen = value)} />
    <div class="pane" id={panel} role="tabpanel" aria-label={tabs.find(({ value }) => value === view)?.label}>
      {#if failure}
        <Notice tone="error" title="These settings cannot be fitted">{failure}</Notice>
      {:else if !fitted.result.report.converged}
        <Notice tone="error" title="Not converged">
          The solver stopped short of the optimum, so this model and its scores may mislead.
        </Notice>
      {:else if session.validated?.converged === false}
        <Notice tone="warning" title="Not converged in every fold">
          The cross-validated score may mislead.
        </Notice>
      {/if}
      {#if view === 'picture'}
        <PicturePane {session} {fitted} bind:hovered />
      {:else if view === 'coefficients'}
        <CoefficientsPane {session} outputs={fitted.result.coefficients ?? []} />
      {:else}
        <EvaluationPane {session} {fitted} kind={view} bind:hovered />
      {/if}
    </div>
  {:else if failure}
    <Placeholder icon="error" title="No model could be fitted">
      <p>{failure}</p>
      <button class="button" onclick={onshowdata}>Choose target and features</button>
    </Placeholder>
  {:else if session.busy}
    <Placeholder icon="busy" title="Fitting a first model" />
  {:else}
    <Placeholder icon="fit" title="No model yet"><p>Check the settings, then press Fit.</p></Placeholder>
  {/if}
</div>

<style>
  .stage,
  .pane {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .stage {
    background: var(--surface);
  }
  .pane {
    gap: var(--space-3);
    padding: var(--space-4);
  }
</style>
