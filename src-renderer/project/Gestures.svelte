<!-- Gives a new token for each press of a pointer or a key, and null once it is let go. -->
<script lang="ts">
  let { onchange }: { onchange: (gesture: object | null) => void } = $props();

  const begin = () => onchange({});
  const end = () => onchange(null);
</script>

<svelte:window
  onpointerdowncapture={begin}
  onpointerupcapture={end}
  onpointercancelcapture={end}
  onkeydowncapture={({ repeat }) => repeat || begin()}
  onkeyupcapture={end}
  onblur={end}
/>
