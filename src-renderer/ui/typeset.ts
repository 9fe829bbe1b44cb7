import katex from 'katex';
import 'katex/dist/katex.css';

/** Builds elements and never markup, whose inline styles the content security policy would refuse. */
export function typeset(element: HTMLElement, tex: string): void {
  try {
    katex.render(tex, element, { strict: false, trust: false });
  } catch (error) {
    if (!(error instanceof katex.ParseError)) throw error;
    element.textContent = tex;
  }
}

const SMALLEST = 0.7;

/** Shrinks a line that cannot wrap until it fits its box, within reason. Gives a function that stops. */
export function keepFitted(element: HTMLElement): () => void {
  function fit(): void {
    element.style.fontSize = '';
    const { clientWidth, scrollWidth } = element;
    if (scrollWidth > clientWidth)
      element.style.fontSize = `${Math.max(SMALLEST, (0.98 * clientWidth) / scrollWidth)}em`;
  }
  let width = -1;
  let frame = 0;
  const observer = new ResizeObserver(() => {
    if (element.clientWidth === width) return;
    width = element.clientWidth;
    frame = requestAnimationFrame(fit);
  });
  observer.observe(element);
  document.fonts.addEventListener('loadingdone', fit);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
    document.fonts.removeEventListener('loadingdone', fit);
  };
}
