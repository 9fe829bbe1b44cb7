import { jobs } from '../api/jobs.svelte';
import { keyOf, type Question } from './answer.svelte';
import { useHeld } from './held';
import type { Panel } from './panel.svelte';
import type { Standing } from '@core/views/standings';

export interface PanelRanking {
  /** Best first. */
  standings: Standing[];
  metric: string;
  baseline: number | null;
  method: string;
}

/** Ranks the panels whose validation is current. */
export function rankingQuestion(panels: Panel[], metric: string): Question<PanelRanking> | null {
  const scored = panels.flatMap(
    ({ validation: { current, question }, definition, title, detail, converged }) => {
      const { letter } = definition;
      const row = { key: letter, letter, title, detail, trouble: converged ? undefined : 'Not converged' };
      return current && question ? [{ row, question, result: current }] : [];
    },
  );
  if (scored.length === 0) return null;
  const { baseline, method } = scored[0].result;
  return {
    key: keyOf(
      metric,
      scored.map(({ row, question }) => [row.key, question.key]),
    ),
    async ask(slot) {
      const ranks = await useHeld(
        () => {
          const validations = scored.map(({ result }) => result.validation);
          return jobs.run({ slot, label: 'Ranking' }, 'validation.rank', { validations, metric });
        },
        async () => {
          for (const { result, question } of scored)
            result.validation = (await question.ask(slot)).validation;
        },
      );
      const standings = ranks.map(({ index, ...rank }) => ({ ...scored[index].row, ...rank }));
      return { standings, metric, baseline: baseline[metric] ?? null, method };
    },
  };
}
