<!-- Gives a new token for each press of a pointer or a key, and null once it is let go. -->
<script lang="ts">
  import { holdSlider } from '../fit/rest';

  let { onchange }: { onchange: (gesture: object | null) => void } = $props();

  const begin = () => onchange({});
  function press({ target }: PointerEvent) {
    holdSlider(target instanceof HTMLInputElement && target.type === 'range');
    begin();
  }
  function end() {
    holdSlider(false);
    onchange(null);
  }
</script>

<svelte:window
  onpointerdowncapture={press}
  onpointerupcapture={end}
  onpointercancelcapture={end}
  onkeydowncapture={({ repeat }) => repeat || begin()}
  onkeyupcapture={end}
  onblur={end}
/>
