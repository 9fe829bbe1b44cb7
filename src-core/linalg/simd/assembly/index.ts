// The module's exports. ../routines.ts says what each one does.
export { affinePower, exponential } from './elementwise';
export { distanceBlock, distanceRow, dotBlock, dotRow, solvePackedRows, stridedBlock } from './products';
export { multiplyBothWays, projectOut, subtractProduct, subtractTransposed } from './pairs';
export { selectPartner, stepAndSelect } from './smo';
export { addScaled, combineStrip, copy, dot, element, gather, gatherPacked, multiply, pack } from './vectors';
export { countDepartures, findDepartures, sparseDistanceBlock } from './sparse';
export {
  gatherSingle,
  singleDistanceBlock,
  singleEntries,
  singleStrips,
  singleExponential,
  subtractSingleRows,
  toSingle,
} from './single';
export { startSubproblem, stepSubproblem } from './single-smo';
export { chooseViolators, findExtremes } from './violators';
export {
  arcCosineBlock,
  chiSquaredBlock,
  hyperbolicTangent,
  logOnePlus,
  manhattanBlock,
  matern,
  scaleBlock,
} from './vector-kernels';
export { addCountProducts, indexCounts } from './counts';
