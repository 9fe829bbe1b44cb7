import { keyOf } from '@core/project/keys';

const MOST_STEPS = 200;

/** A state, and where the change that led to it was made. */
export interface Step<State, Place> {
  state: State;
  place?: Place;
}

/** States to undo and redo, as an immutable value. */
export interface History<State, Place> {
  steps: Step<State, Place>[];
  /** The index of the present step. */
  at: number;
  /** The drag or held key that made the present step. */
  gesture: object | null;
}

export const startHistory = <State, Place>(state: State): History<State, Place> => ({
  steps: [{ state }],
  at: 0,
  gesture: null,
});

/** Changes within one gesture make one step, and none if it ends where it began. */
export function recorded<State, Place>(
  history: History<State, Place>,
  step: Step<State, Place>,
  gesture: object | null,
): History<State, Place> {
  const key = keyOf(step.state);
  if (key === keyOf(history.steps[history.at].state)) return history;
  const continues = gesture !== null && gesture === history.gesture;
  const before = history.steps.slice(0, continues ? history.at : history.at + 1);
  const last = before.length - 1;
  if (key === keyOf(before[last].state)) return { steps: before, at: last, gesture: null };
  const steps = [...before.slice(-MOST_STEPS), step];
  return { steps, at: steps.length - 1, gesture };
}

export const canMove = ({ steps, at }: History<unknown, unknown>, by: -1 | 1): boolean => at + by in steps;
