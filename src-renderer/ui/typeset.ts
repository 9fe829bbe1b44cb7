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
