export type Answer = 'save' | 'discard' | 'cancel';

/** Whether to save the changes to a project before leaving it. */
export interface Question {
  title: string;
  answer: (answer: Answer) => void;
}
