import type { Line } from '../../core/formats/decode-lines';

/** Lines on their way to a thread. One long text crosses many times faster than an object for each line. */
export interface PackedLines {
  numbers: Float64Array;
  /** No line is empty, so an empty one stands for one that was too long. */
  text: string;
}

export function packLines(lines: Line[]): PackedLines {
  return {
    numbers: new Float64Array(lines.map(({ number }) => number)),
    text: lines.map(({ text }) => text).join('\n'),
  };
}

export const unpackLines = ({ numbers, text }: PackedLines): Line[] =>
  text.split('\n').map((line, index) => ({ number: numbers[index], text: line || undefined }));
