/** Thousands of small marks as one image. Blending their few pixels here is far quicker than a canvas call each. */

/** The pixels of a square mark that are not clear, as the canvas packs them, with alpha in the top byte. */
export interface Ink {
  size: number;
  columns: Int16Array;
  rows: Int16Array;
  colours: Uint32Array;
}

export function inkOf({ width: size, data }: Pick<ImageData, 'width' | 'data'>): Ink {
  const pixels = new Uint32Array(data.buffer);
  const inked = [...pixels.keys()].filter((pixel) => pixels[pixel] >>> 24 > 0);
  return {
    size,
    columns: Int16Array.from(inked, (pixel) => pixel % size),
    rows: Int16Array.from(inked, (pixel) => Math.floor(pixel / size)),
    colours: Uint32Array.from(inked, (pixel) => pixels[pixel]),
  };
}

/** Source-over on colours that are not premultiplied. Red and blue are mixed in one product. */
function over(top: number, under: number): number {
  const topAlpha = top >>> 24;
  const alpha = topAlpha + ((((under >>> 24) * (255 - topAlpha) + 127) / 255) | 0);
  const share = ((256 * topAlpha) / alpha) | 0;
  const redBlue = (Math.imul(top & 0xff00ff, share) + Math.imul(under & 0xff00ff, 256 - share)) >>> 8;
  const green = ((top & 0xff00) * share + (under & 0xff00) * (256 - share)) >>> 8;
  return (alpha << 24) | (redBlue & 0xff00ff) | (green & 0xff00);
}

export function stampInk(pixels: Uint32Array, width: number, ink: Ink, left: number, top: number): void {
  const { columns, rows, colours } = ink;
  for (let i = 0; i < colours.length; i++) {
    const column = left + columns[i];
    const pixel = (top + rows[i]) * width + column;
    if (!(column >= 0 && column < width && pixel >= 0 && pixel < pixels.length)) continue;
    const colour = colours[i];
    const under = pixels[pixel];
    pixels[pixel] = under === 0 || colour >>> 24 === 255 ? colour : over(colour, under);
  }
}

/** Shared by all plots, and made again only for another size. */
let kept: { image: ImageData; canvas: OffscreenCanvas } | undefined;

/** Lets `fill` write a clear image of the context's size, and lays that over the context. */
export function paintLayer(
  context: CanvasRenderingContext2D,
  fill: (pixels: Uint32Array, width: number) => void,
): void {
  const { width, height } = context.canvas;
  if (kept?.image.width !== width || kept.image.height !== height) {
    kept = { image: new ImageData(width, height), canvas: new OffscreenCanvas(width, height) };
  }
  fill(new Uint32Array(kept.image.data.buffer).fill(0), width);
  kept.canvas.getContext('2d')?.putImageData(kept.image, 0, 0);
  context.drawImage(kept.canvas, 0, 0);
}
