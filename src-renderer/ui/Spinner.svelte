<script lang="ts">
  /** Turning redraws the window on every frame, so it is `still` beside work that follows a slider. */
  let { size = 12, still = false }: { size?: number; still?: boolean } = $props();
</script>

<span class={{ still }} aria-hidden="true" style:width="{size}px" style:height="{size}px"></span>

<style>
  span {
    display: inline-block;
    flex: none;
    border: 2px solid var(--line-strong);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: turn 900ms steps(12) infinite;
  }
  .still {
    animation: none;
  }
  @media (prefers-reduced-motion: reduce) {
    span {
      animation: none;
    }
  }
  @keyframes turn {
    to {
      transform: rotate(1turn);
    }
  }
</style>
