<!-- Typeset mathematics. It is set again only when the TeX changes, and wraps at its outer operators. -->
<script lang="ts">
  import { keepFitted, typeset } from './typeset';

  interface Props {
    /** Users' text belongs in it only through `textTex`. */
    tex: string;
    /** On a line of its own, with full-size sums and fractions. */
    display?: boolean;
  }
  let { tex, display = false }: Props = $props();

  // A prop is read through its parent's expression; this lets only a different string through.
  const source = $derived(display ? String.raw`\displaystyle ${tex}` : tex);

  function show(element: HTMLElement) {
    typeset(element, source);
    return display ? keepFitted(element) : undefined;
  }
</script>

<span class={{ display }} {@attach show}></span>

<style>
  span {
    position: relative;
  }
  .display {
    display: block;
    padding-block: 2px;
    overflow: auto hidden;
    text-align: center;
  }
  span :global(.katex) {
    font-size: 1.12em;
    line-height: 1.6;
  }
</style>
