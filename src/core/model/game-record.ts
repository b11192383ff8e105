/** A game that was really played, which a document holds beside its shot. */
export interface GameRecord<S> {
  /** How it ended, or how it stands. */
  sentence: string;
  /** Where the bodies lay last. */
  position(): S;
  /** Headings first. */
  table(name: 'stones' | 'score' | 'percentages'): (string | number | undefined)[][];
}
