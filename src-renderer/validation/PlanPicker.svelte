<!-- How models are scored, in brief; it opens the controls. One plan serves every screen. -->
<script lang="ts">
  import type { FitSession } from '../fit/fit-session.svelte';
  import Icon from '../ui/Icon.svelte';
  import Popover from '../ui/Popover.svelte';
  import { metricInWords } from './format';
  import PlanForm from './PlanForm.svelte';
  import { planInBrief } from './plans';

  let { session }: { session: FitSession } = $props();

  const brief = $derived(
    `${planInBrief(session.plan, session.request.problem)} · ${metricInWords(session.metric)}`,
  );
</script>

<div class="picker">
  <Popover label="Validation: {brief}" buttonClass="input" width={320}>
    {#snippet button()}
      <span class="summary">
        <span class="clip" title={brief}>{brief}</span><span class="chevron"><Icon name="chevron" /></span>
      </span>
    {/snippet}
    <PlanForm {session} />
  </Popover>
</div>

<style>
  .picker {
    display: flex;
    min-width: 0;
  }
  .summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .chevron {
    margin-right: -3px;
    color: var(--ink-faint);
  }
</style>
