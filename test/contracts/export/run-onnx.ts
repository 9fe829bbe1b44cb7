import { env, InferenceSession, Tensor } from 'onnxruntime-web';
import type { Answers } from './answers';
import { asNumber, type Exported } from './exported';

env.wasm.numThreads = 1;

function rowsOf(tensor?: Tensor) {
  if (!tensor) return undefined;
  const [count, width] = tensor.dims;
  const values = [...(tensor.data as Float64Array)];
  return Array.from({ length: count }, (_, row) => values.slice(row * width, (row + 1) * width));
}

/** Outputs are read by position, since a column may have taken their names. */
export async function runOnnx({ path, model, rows }: Exported): Promise<Answers> {
  const session = await InferenceSession.create(path);
  const feeds = model.encoder.columns.map(({ name, type }) => {
    const cells = rows.map((row) => row[name]);
    const shape = [rows.length, 1];
    return type === 'category'
      ? [name, new Tensor('string', cells as string[], shape)]
      : [name, new Tensor('float64', Float64Array.from(cells, asNumber), shape)];
  });
  const results = await session.run(Object.fromEntries(feeds));
  const [prediction, scores, probabilities] = session.outputNames.map((name) => results[name]);
  await session.release();
  if (model.intervals) {
    // The second and third outputs are then the bounds.
    const intervals = Array.from(scores.data, (lower, row) => [lower, probabilities.data[row]]);
    return { predictions: [...prediction.data], intervals };
  }
  return {
    predictions: [...(prediction.data as string[] | Float64Array)],
    scores: rowsOf(scores),
    probabilities: rowsOf(probabilities),
  };
}
