import { bindInputs, type Kernel } from '../kernels/bind';
import { parseKernel } from '../kernels/parse';
import { withColumnSpans } from '../kernels/widths';
import type { Model } from './model';

/** A fitted model's kernel, ready to evaluate on rows that its encoder has encoded. */
export const modelKernel = ({ settings, problem, encoder }: Model): Kernel =>
  withColumnSpans(bindInputs(parseKernel(settings.kernel), problem.features).kernel, encoder);
