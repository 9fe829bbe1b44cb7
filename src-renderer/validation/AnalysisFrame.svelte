<!-- Starts an analysis when it comes into view, and stands in for it until it is ready. -->
<script lang="ts" generics="Name extends AnalysisName">
  import type { CallOutput } from '@core/protocol/calls';
  import { untrack, type Snippet } from 'svelte';
  import type { FitSession } from '../fit/fit-session.svelte';
  import Freshness from '../fit/Freshness.svelte';
  import Notice from '../ui/Notice.svelte';
  import Placeholder from '../ui/Placeholder.svelte';
  import type { Analysis, AnalysisName } from './analysis.svelte';
  import NotValidated from './NotValidated.svelte';

  interface Props {
    session: FitSession;
    analysis: Analysis<Name>;
    /** What the analysis does, to read while waiting. */
    about: string;
    children: Snippet<[CallOutput<Name>]>;
    /** Is also told whether the result is of the present settings. */
    footer: Snippet<[CallOutput<Name>, boolean]>;
  }
  let { session, analysis, about, children, footer }: Props = $props();

  const question = $derived({ request: session.validationRequest, metric: session.metric });
  const { done, failure } = $derived(analysis);
  const current = $derived(analysis.answers(question));
  const busy = $derived(analysis.busy || session.busy || session.validation.busy);

  // Waiting for the validation keeps a moving slider from starting one at every step.
  $effect(() => {
    const asked = question;
    if (session.validated) untrack(() => void analysis.ask(asked));
  });
</script>

{#if failure}
  <Placeholder icon="error" title="This could not be worked out"><p>{failure}</p></Placeholder>
{:else if done && (current || busy)}
  {#each done.result.warnings as warning, index (index)}<Notice tone="warning">{warning}</Notice>{/each}
  <Freshness shown={done} {current} {busy}>{@render children(done.result)}</Freshness>
  {@render footer(done.result, current)}
{:else if busy}
  <Placeholder icon="busy" title={analysis.job.label}><p>{about}</p></Placeholder>
{:else if session.validated}
  <Placeholder icon="stop" title="Stopped">
    <p>{about}</p>
    <button class="button" onclick={() => analysis.ask(question)}>Start again</button>
  </Placeholder>
{:else}
  <NotValidated {session} />
{/if}
