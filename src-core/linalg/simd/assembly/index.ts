// The module's exports. ../routines.ts says what each one does.
export { affinePower, exponential } from './elementwise';
export {
  distanceBlock,
  distanceRow,
  dotBlock,
  dotRow,
  solvePackedRows,
  stridedBlock,
  subtractTransposed,
} from './products';
export { multiplyBothWays, projectOut } from './pairs';
export { selectPartner, stepAndSelect } from './smo';
export { addScaled, combineStrip, copy, dot, element, gather, gatherPacked, multiply, pack } from './vectors';
export { sparseDistanceBlock } from './sparse';
export { gatherSingle, singleDistanceBlock, singleElement, singleExponential, subtractSingleRows, toSingle } from './single';
export { singleSelectPartner, singleStepAndSelect } from './single-smo';
