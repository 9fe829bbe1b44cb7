import { usageError } from '../runtime/errors';
import { quote } from '../runtime/wording';
import type { ExportFormat } from './format';
import { libsvm } from './libsvm';
import { onnx } from './onnx/onnx';
import { javascript } from './scripts/javascript';
import { python } from './scripts/python';

export const exportFormats: ExportFormat[] = [python, javascript, onnx, libsvm];

export function findFormat(name: string): ExportFormat {
  const format = exportFormats.find((candidate) => candidate.name === name);
  if (format) return format;
  const names = exportFormats.map((known) => known.name).join(', ');
  throw usageError(`There is no format ${quote(name)}. The formats are ${names}.`);
}
