import { decodeLines, type Line } from '../../core/formats/decode-lines';
import { packLines } from '../jobs/packed-lines';
import { JobPool } from '../jobs/pool';
import type { BatchAnswer, BatchRequest } from '../jobs/tasks/batch';
import { inputChunks, inputName, remark, write } from './io';
import { showProgress } from './progress';

/** A piece of work this long makes the messages between threads cheap, and still spreads evenly over them. */
const PIECE_MILLISECONDS = 60;

export interface Shard {
  index: number;
  count: number;
}

export interface BatchOptions {
  summary?: boolean;
  dt?: number;
  jobs: number;
  shard?: Shard;
}

/** Scenario k, counted from 1, belongs to the shard I that equals k modulo N. So shard 0 is shard N. */
async function* linesOfShard(groups: AsyncIterable<Line[]>, { index, count }: Shard): AsyncGenerator<Line[]> {
  let seen = 0;
  for await (const lines of groups) yield lines.filter(() => ++seen % count === index % count);
}

/** Prints an answer for every line, in order, and tells whether all were good. */
export async function runBatch(file: string, { summary = false, dt, jobs, shard }: BatchOptions): Promise<boolean> {
  const pool = new JobPool({ size: jobs });
  let linesInPiece = 1;
  let answered = 0;
  let refused = 0;

  async function* pieces(groups: Iterable<Line[]> | AsyncIterable<Line[]>): AsyncGenerator<BatchRequest> {
    for await (const lines of groups) {
      while (lines.length > 0) yield { lines: packLines(lines.splice(0, linesInPiece)), summary, dt };
    }
  }

  async function* answers(groups: Iterable<Line[]> | AsyncIterable<Line[]>): AsyncGenerator<BatchAnswer> {
    for await (const answer of pool.stream('batch.answer', pieces(groups))) {
      linesInPiece = Math.ceil((answer.answered * PIECE_MILLISECONDS) / answer.milliseconds);
      yield answer;
      if (answer.rest.length > 0) yield* answers([answer.rest]);
    }
  }

  try {
    const groups = decodeLines(inputChunks(file));
    for await (const answer of answers(shard ? linesOfShard(groups, shard) : groups)) {
      await write(answer.output);
      answered += answer.answered;
      refused += answer.refused;
      if (!process.stdout.isTTY) showProgress('Shots simulated', answered);
    }
  } finally {
    await pool.close();
  }
  if (answered === 0 && !shard) remark(`warning: ${inputName(file)} holds no scenarios`);
  if (refused > 0) remark(`${refused} of ${answered} lines had errors, which stand in their places in the output`);
  return refused === 0;
}
