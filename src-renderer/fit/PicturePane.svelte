<script lang="ts">
  import { plotImage } from '../charts/figure';
  import ModelPicture from '../charts/ModelPicture.svelte';
  import { pictureCaption, pictureLegend, pictureTable } from '../charts/picture-export';
  import { ALL_OVERLAYS, picturePlot } from '../charts/picture-plot';
  import { rehearse } from '../charts/rehearse';
  import Placeholder from '../ui/Placeholder.svelte';
  import Select from '../ui/Select.svelte';
  import { theme } from '../ui/theme.svelte';
  import AxisPicker from './AxisPicker.svelte';
  import { describeModel } from './describe-model';
  import type { Fitted } from './drawing.svelte';
  import type { FitSession } from './fit-session.svelte';
  import Freshness from './Freshness.svelte';
  import PaneFooter from './PaneFooter.svelte';

  interface Props {
    session: FitSession;
    fitted: Fitted;
    hovered: number | null;
  }
  let { session, fitted, hovered = $bindable() }: Props = $props();

  const RANGES = [0, 0.1, 0.25, 0.5, 1].map((beyond) => ({
    value: String(beyond),
    label: beyond === 0 ? 'The data' : `${100 * beyond}% beyond`,
  }));

  const { drawing, data } = $derived(session);
  const problem = $derived(fitted.request.problem);
  const numbers = $derived.by(() => {
    const features = new Set(problem.features);
    const isAxis = (type: string) => type === 'number' || type === 'date';
    return data.summary.columns
      .filter(({ name, type }) => features.has(name) && isAxis(type))
      .map(({ name }) => name);
  });
  const axes = $derived(drawing.axes ?? drawing.view?.picture.axes);
  const current = $derived(!!session.current && drawing.current);
  $effect(() => {
    if (drawing.view) rehearse(drawing.view, theme.chart);
  });
  let overlays = $state.raw(ALL_OVERLAYS);
  const save = $derived.by(() => {
    const { view } = drawing;
    if (!view || drawing.failure) return null;
    return {
      name: 'Model picture',
      title: describeModel(fitted, data),
      legend: pictureLegend(view, overlays, theme.chart),
      caption: pictureCaption(view),
      png: () => plotImage(picturePlot(view, overlays, theme.chart)),
      csv: () => pictureTable(view),
    };
  });
</script>

{#if drawing.failure}
  <Placeholder icon="error" title="The model cannot be drawn"><p>{drawing.failure}</p></Placeholder>
{:else if drawing.view}
  <Freshness shown={drawing.view} {current} busy={session.busy || drawing.busy}>
    <ModelPicture view={drawing.view} {data} theme={theme.chart} bind:hovered bind:overlays />
  </Freshness>
{:else if drawing.busy}
  <Placeholder icon="busy" title="Drawing the model" />
{:else}
  <Placeholder icon="fit" title="Drawing was cancelled">
    <button class="button" onclick={() => drawing.draw(fitted)}>Draw the model</button>
  </Placeholder>
{/if}
{#if axes}
  <PaneFooter {save} {current}>
    <AxisPicker
      {axes}
      {numbers}
      components={problem.features.length > 2 || (problem.features.length === 2 && numbers.length < 2)}
      curveOf={problem.task === 'regression' ? problem.target : null}
      onchange={(chosen) => drawing.chooseAxes(chosen)}
    >
      {#if drawing.view?.picture.field.kind === 'curve'}
        <Select
          label="Range"
          layout="beside"
          value={String(drawing.beyond)}
          options={RANGES}
          onchange={(value) => drawing.extend(Number(value))}
        />
      {/if}
    </AxisPicker>
  </PaneFooter>
{/if}
