import type { Model } from '../learners/model';

/** What the user declared missing when the training file was read; a code such as -999 also as a number. */
export function missingCodes({ training }: Model): { words: string[]; numbers: number[] } {
  const words = (training.notation?.missing ?? []).map((word) => word.trim()).filter((word) => word !== '');
  const numbers = words.filter((word) => /^[+-]?\d+(\.\d*)?$/.test(word)).map(Number);
  return { words, numbers: numbers.filter(Number.isFinite) };
}
