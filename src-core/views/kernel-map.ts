/** Rows on the first two kernel principal components: a picture of any data that a kernel can compare. */
import { createGram, TRANSFORM_COST } from '../gram/gram';
import type { Kernel } from '../kernels/bind';
import { familyOf } from '../kernels/catalog';
import { kernelTerms } from '../kernels/expression';
import type { KernelGroup } from '../kernels/family';
import { coordinateCount, packPoints, selectPoints } from '../kernels/points';
import { namingRows } from '../kernels/row-fault';
import type { Dataset } from '../learners/dataset';
import type { Model } from '../learners/model';
import { modelKernel } from '../learners/model-kernel';
import { range } from '../linalg/vectors';
import { encode, featureNames } from '../preprocess/encode';
import type { Encoder } from '../preprocess/encoder';
import type { Job } from '../runtime/job';
import { counted } from '../runtime/wording';
import { sampleRows } from '../selection/sample';
import { kernelPca, projectRows } from '../solvers/eigen/kernel-pca';
import { formatShare } from './format';
import { componentAxis, type PlaneAxis } from './plane';

/** The components are found on as many rows as this many multiply-adds allow, within the limits. */
const WORK_BUDGET = 2e9;
const FEWEST_SAMPLE_ROWS = 200;
const MOST_SAMPLE_ROWS = 1000;
const VECTOR_GROUPS: KernelGroup[] = ['common', 'vectors', 'maps'];

export interface KernelMap {
  x: PlaneAxis;
  y: PlaneAxis;
  caption: string;
}

/** Whether its rows are strings, graphs, curves or the like, between which a plane of features holds nothing. */
export const readsObjects = (model: Model): boolean =>
  kernelTerms(modelKernel(model)).some((term) => !VECTOR_GROUPS.includes(familyOf(term).group));

export function kernelMap(
  job: Job,
  dataset: Dataset,
  { encoder, kernel }: { encoder: Encoder; kernel: Kernel },
  plotted: Int32Array,
): KernelMap {
  return job.heap.scope(() => {
    const points = namingRows(
      (row) => plotted[row] + 1,
      (input) => featureNames(encoder, input),
      () => packPoints(job, kernel, encode(encoder, dataset.table, plotted).encoded),
    );
    const affordable = WORK_BUDGET / (plotted.length * (coordinateCount(points) + TRANSFORM_COST));
    const size = Math.max(FEWEST_SAMPLE_ROWS, Math.min(MOST_SAMPLE_ROWS, 100 * Math.floor(affordable / 100)));
    const sample = sampleRows(range(plotted.length), size);
    const gram = createGram(job, kernel, selectPoints(job, points, sample));
    const pca = kernelPca(job, gram, 2);
    const { components, negativeShare } = pca;
    const placed =
      sample.length < plotted.length
        ? projectRows(job, gram, pca, points)
        : components.map(({ coordinates }) => coordinates);
    const [x, y] = [0, 1].map((place) =>
      componentAxis(
        `Kernel component ${place + 1}`,
        components.at(place)?.share ?? 0,
        placed.at(place) ?? new Float64Array(plotted.length),
      ),
    );
    const caption = [
      components.length === 0
        ? 'This kernel cannot tell the rows apart, so they all lie at one point.'
        : 'Kernel PCA: rows that the kernel finds alike lie close together, as far as two components can show.',
      sample.length < dataset.rows.length &&
        `The components come from a random ${counted(sample.length, 'row')}, and the rest are projected onto them.`,
      negativeShare > 1e-6 &&
        `The kernel is not positive definite here: ${formatShare(negativeShare)} of its spectrum is negative and left out.`,
    ];
    return { x, y, caption: caption.filter(Boolean).join(' ') };
  });
}
