/** From a machine's scores to a class. */
import type { Machine, Model, Prediction } from './model';
import { classProbabilities, logitProbabilities } from './probabilities';
import { hasTarget, isTargetLogged, type Problem } from './problem';
import { vote } from './vote';

/** (0,1), (0,2), …, (1,2), … */
export function classPairs(classCount: number): [number, number][] {
  const pairs: [number, number][] = [];
  for (let first = 0; first < classCount; first++) {
    for (let second = first + 1; second < classCount; second++) pairs.push([first, second]);
  }
  return pairs;
}

type Decided = Pick<Prediction, 'values' | 'leads'>;

function takeLargest(scores: Float64Array[], { values, leads }: Decided): void {
  for (let row = 0; row < values.length; row++) {
    let [best, runnerUp] = [-Infinity, -Infinity];
    for (let index = 0; index < scores.length; index++) {
      const score = scores[index][row];
      runnerUp = Math.max(runnerUp, Math.min(best, score));
      if (score > best) [best, values[row]] = [score, index];
    }
    leads[row] = (best - runnerUp) / 2;
  }
}

function cutAt(cut: number, scores: Float64Array, { values, leads }: Decided): void {
  for (let row = 0; row < values.length; row++) {
    values[row] = Number(scores[row] > cut);
    leads[row] = Math.abs(scores[row] - cut);
  }
}

/** Fills `out` from each output's scores on the same rows. A tie goes to the earlier class. */
export function decide(
  decision: Machine['decision'],
  classCount: number,
  scores: Float64Array[],
  out: Decided,
): void {
  if (decision === 'value') out.values.set(scores[0]);
  else if (decision === 'one-vs-rest') takeLargest(scores, out);
  else if (classCount === 2) cutAt(0, scores[0], out);
  else vote(scores, classCount, out);
}

/** The parts of a model that turn its scores into a prediction. */
export type Rule = Pick<Model, 'classes' | 'calibration'> & {
  settings: Pick<Model['settings'], 'probabilities' | 'threshold'>;
  machine: Pick<Machine, 'decision' | 'link'>;
  problem?: Pick<Problem, 'task'>;
};

/** From calibration, or its own. Then a threshold is a probability, and the label is the most probable class. */
export const hasProbabilities = ({ calibration, machine }: Pick<Rule, 'calibration' | 'machine'>): boolean =>
  calibration !== null || machine.link === 'logit';

/** A threshold meant for probabilities means nothing to a model that could not be calibrated. */
export const scoreThreshold = ({ settings }: Rule): number =>
  settings.probabilities ? 0 : (settings.threshold ?? 0);

/** Whether the boundary is the machine's own, so that a lead of 1 lies on its margin. */
export const keepsMargins = (rule: Rule): boolean =>
  !hasProbabilities(rule) && scoreThreshold(rule) === 0 && (!rule.problem || hasTarget(rule.problem));

/** As `decide`, but obeying a link, a logged target, a calibration and a threshold. Returns any probabilities, by class. */
export function applyRule(
  rule: Rule & { problem: Problem },
  scores: Float64Array[],
  out: Decided,
): Float64Array[] | null {
  const { classes, calibration, settings, machine } = rule;
  if (!hasProbabilities(rule)) {
    if (scoreThreshold(rule) === 0) decide(machine.decision, classes.length, scores, out);
    else cutAt(scoreThreshold(rule), scores[0], out);
    if (machine.link === 'exp') out.values.set(out.values.map(Math.exp));
    if (isTargetLogged(rule.problem)) out.values.set(out.values.map(Math.exp));
    return null;
  }
  const probabilities = calibration
    ? classProbabilities(machine.decision, classes.length, calibration, scores)
    : logitProbabilities(scores);
  if (scores.length > 1) {
    takeLargest(probabilities, out);
    // A certain class leads by 2, about as much as a score does well inside its region.
    out.leads.forEach((lead, row) => (out.leads[row] = 4 * lead));
    return probabilities;
  }
  // The label is read off the probability itself, so that rounding cannot set the two at odds.
  const { threshold = 0.5 } = settings;
  const { slope, offset } = calibration?.sigmoids[0] ?? { slope: 1, offset: 0 };
  cutAt((Math.log(threshold / (1 - threshold)) - offset) / slope, scores[0], out);
  probabilities[1].forEach((probability, row) => (out.values[row] = Number(probability > threshold)));
  return probabilities;
}
