<!-- A kernel as cards and as text. Both show the one expression, so neither can fall behind. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { printKernel, type KernelNode } from '@core/kernels/expression';
  import { parseKernel } from '@core/kernels/parse';
  import { toFailure } from '@core/runtime/errors';
  import ExpressionField from '../ExpressionField.svelte';
  import type { Columns } from '../kernel-columns';
  import PartCard from './PartCard.svelte';

  interface Props {
    text: string;
    kernel: KernelNode;
    columns: Columns;
    resolved: Record<string, number>[];
    onchange: (kernel: string) => void;
  }
  let { text, kernel, columns, resolved, onchange }: Props = $props();

  let element: HTMLElement;
  /** Why the last change was refused, such as one term too many. */
  let problem = $state<string>();

  async function change(node: KernelNode, focus?: number) {
    const printed = printKernel(node);
    try {
      parseKernel(printed);
    } catch (error) {
      problem = toFailure(error).message;
      return;
    }
    problem = undefined;
    onchange(printed);
    if (focus === undefined) return;
    await tick();
    element.querySelector<HTMLElement>(`[data-term="${focus}"]`)?.focus();
  }
</script>

<section class="kernel-builder" aria-label="Kernel builder" bind:this={element}>
  <ExpressionField kernel={text} {onchange} />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <PartCard node={kernel} first={0} {columns} {resolved} onchange={change} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  /* Nested cards need a wider side panel. */
  :global(aside:has(.kernel-builder)) {
    --panel-width: clamp(300px, 28vw, 420px);
  }
</style>
