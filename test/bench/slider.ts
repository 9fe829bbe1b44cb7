/** From a slider's move to the frame that shows the new boundary, in the built app. It needs a display. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { quantile } from 'd3-array';
import { createRandom } from '../../src-core/runtime/random';
import { findElectron } from '../../src-main/desktop/find-electron';
import { startElectron } from '../e2e/support/electron';
import { ROOT } from '../e2e/support/paths';

/** A hand that hesitates now and then. */
const RESTS_MS = [20, 20, 20, 170, 20, 20, 20, 330, 20, 20];
const MOVES_A_SLIDER = 60;
/** Slider steps from its default, 20 to a decade: γ sweeps from ÷10 to ×10, and C from 0.1 to 100. */
const SWEEPS = { γ: [-20, 20], C: [-20, 40] };

/** Two half moons with so much noise that about one row in seven lies on the wrong side. */
function moons(rows: number): string {
  const { uniform, normal } = createRandom(rows);
  const noise = () => 0.4 * normal();
  const lines = Array.from({ length: rows }, (_, row) => {
    const [angle, side] = [Math.PI * uniform(), row % 2 ? 1 : -1];
    const [x, y] = [side * (Math.cos(angle) - 0.5), side * (Math.sin(angle) - 0.25)];
    return [x + noise(), y + noise(), row % 2 ? 'upper' : 'lower'].join();
  });
  return ['x,y,moon', ...lines].join('\n');
}

/**
 * Runs in the page. The picture is marked busy from the input until it has been painted for the present
 * settings, and a message posted from the next animation frame arrives once that frame has been rendered.
 */
function timeNextMove() {
  const holder = document.querySelector('[role=tabpanel] [aria-busy]');
  globalThis.latency = new Promise((resolve, reject) => {
    let movedAt;
    addEventListener('pointermove', (event) => (movedAt = event.timeStamp), { once: true, capture: true });
    const observer = new MutationObserver(() => {
      if (holder.getAttribute('aria-busy') === 'true') return;
      observer.disconnect();
      if (holder.querySelector('.marked')) return reject(new Error('The fit was too slow to stay live.'));
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - movedAt);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(holder, { attributeFilter: ['aria-busy'] });
    setTimeout(() => reject(new Error('The picture did not follow the slider.')), 20_000);
  });
}

async function drag(page, name: string, [low, high]: number[]): Promise<number[]> {
  const slider = page.getByRole('slider', { name, exact: true });
  const box = await slider.boundingBox();
  const [start, steps] = await slider.evaluate((input) => [input.valueAsNumber, Number(input.max)]);
  // Playwright's own mouse runs scripts in the page around each move, which would be timed with it.
  const session = await page.context().newCDPSession(page);
  const mouse = (type: string, step: number) => {
    const place = { x: box.x + (box.width * step) / steps, y: box.y + box.height / 2 };
    return session.send('Input.dispatchMouseEvent', {
      type,
      ...place,
      button: 'left',
      buttons: 1,
      clickCount: 1,
    });
  };
  await mouse('mousePressed', start);
  await delay(1000);
  const latencies = [];
  let [offset, stride] = [0, 2];
  for (let move = 0; move < MOVES_A_SLIDER; move++) {
    if (offset + stride > high || offset + stride < low) stride = -stride;
    offset += stride;
    await page.evaluate(timeNextMove);
    const asked = page.evaluate(() => globalThis.latency);
    await delay(5);
    const [latency] = await Promise.all([asked, mouse('mouseMoved', start + offset)]);
    latencies.push(latency);
    await delay(RESTS_MS[move % RESTS_MS.length]);
  }
  await mouse('mouseReleased', start + offset);
  return latencies;
}

/** In milliseconds, over every move: none is dropped as a warm-up. */
export async function sliderLatency(rows: number): Promise<{ p95: number; median: number; samples: number }> {
  const electron = await findElectron(ROOT);
  if (!('path' in electron)) throw new Error(`The slider cannot be timed: ${electron.reason}.`);
  const scratch = mkdtempSync(join(tmpdir(), 'mercer-slider-'));
  const folder = (name: string) => join(scratch, name);
  const file = folder('moons.csv');
  writeFileSync(file, moons(rows));
  const host = await startElectron({ executablePath: electron.path, file, folder, watch() {} });
  try {
    const { page } = host;
    await page
      .getByRole('status', { name: /^Cross-validated/ })
      .getByText(/\d/)
      .first()
      .waitFor();
    const latencies = [];
    for (const [name, sweep] of Object.entries(SWEEPS)) latencies.push(...(await drag(page, name, sweep)));
    return { p95: quantile(latencies, 0.95), median: quantile(latencies, 0.5), samples: latencies.length };
  } finally {
    await host.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
