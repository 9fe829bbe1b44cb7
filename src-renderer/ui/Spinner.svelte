<script lang="ts">
  let { size = 12 }: { size?: number } = $props();
</script>

<span aria-hidden="true" style:width="{size}px" style:height="{size}px"></span>

<style>
  span {
    display: inline-block;
    flex: none;
    border: 2px solid var(--line-strong);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: turn 900ms steps(12) infinite;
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
