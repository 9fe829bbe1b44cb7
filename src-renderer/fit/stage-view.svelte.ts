import type { CurveKind } from '../validation/class-curves';

export type StageTab =
  'picture' | 'scores' | 'errors' | 'curves' | 'learning' | 'importance' | 'coefficients';

/** Class indices. */
export interface MatrixCell {
  actual: number;
  predicted: number;
}

/** What the middle of the Fit screen shows. The results beside it can steer it too. */
export class StageView {
  tab = $state<StageTab>('picture');
  errors = $state<'confusion' | 'predicted' | 'residuals' | 'worst'>('confusion');
  curves = $state<CurveKind>('roc');
  cell = $state.raw<MatrixCell | null>(null);
  /** The table row under the pointer, in any plot. */
  hovered = $state<number | null>(null);

  showCell = (actual: number, predicted: number): void => {
    this.tab = 'errors';
    this.errors = 'confusion';
    this.cell = { actual, predicted };
  };

  /** The chosen cell, if there are such classes. */
  cellAmong(classes: string[] = []): MatrixCell | null {
    return this.cell && Math.max(this.cell.actual, this.cell.predicted) < classes.length ? this.cell : null;
  }
}
