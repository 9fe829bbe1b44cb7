import { expect, test } from 'vitest';
import { canMove, recorded, startHistory } from '../../src-renderer/project/history';

const after = (changes, history = startHistory(0)) =>
  changes.reduce((so, [state, gesture = null]) => recorded(so, { state }, gesture), history);
const states = ({ steps }) => steps.map(({ state }) => state);

test('a gesture is one step, and none if it ends where it began', () => {
  const [drag, next] = [{}, {}];
  expect(states(after([[1, drag], [2, drag], [3, next], [4], [4], [Infinity]]))).toEqual([
    0,
    2,
    3,
    4,
    Infinity,
  ]);
  expect(
    states(
      after([
        [1, drag],
        [0, drag],
      ]),
    ),
  ).toEqual([0]);
  expect(states(after([[5], [1, drag], [5, drag], [2, drag]]))).toEqual([0, 5, 2]);
});

test('a change after undoing replaces what could be redone', () => {
  const undone = { ...after([[1], [2]]), at: 1 };
  expect(canMove(after([[1]], undone), 1)).toBe(true);
  expect(states(after([[7]], undone))).toEqual([0, 1, 7]);
  expect(canMove(startHistory(0), -1)).toBe(false);
});
