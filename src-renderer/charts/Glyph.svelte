<!-- A plot's mark, for a legend or a heading: filled if it has a colour, otherwise drawn in ink. -->
<script lang="ts">
  let { shape, colour, radius = 4 }: { shape: string; colour?: string; radius?: number } = $props();
</script>

<svg viewBox="-7 -7 14 14" width="14" height="14" aria-hidden="true">
  <path
    d={shape}
    transform="scale({radius})"
    fill={colour ?? 'none'}
    stroke={colour ? 'none' : 'currentColor'}
    stroke-width={1.3 / radius}
  />
</svg>

<style>
  svg {
    flex: none;
    color: var(--ink);
  }
</style>
