import type { Line } from '../../../core/formats/decode-lines';
import { parseScenarioLine } from '../../../core/formats/parse-line';
import { sample } from '../../../core/run/sample';
import { outcome, simulate } from '../../../core/run/simulate';
import type { Outcome, Run } from '../../../core/model/run';
import { ENGINE_VERSION } from '../../../core/model/version';
import { messageOf } from '../../../ipc/failure';
import { unpackLines, type PackedLines } from '../packed-lines';

/** Past either, the remaining lines are handed back, so that neither memory nor the wait for an answer grows. */
const MOST_CHARACTERS = 4_000_000;
const MOST_MILLISECONDS = 500;

export interface BatchRequest {
  lines: PackedLines;
  summary: boolean;
  dt?: number;
}

export interface BatchAnswer {
  /** A line of JSON for each line that was answered. */
  output: Uint8Array;
  answered: number;
  refused: number;
  milliseconds: number;
  rest: Line[];
}

function runOf(line: Line, { summary, dt }: BatchRequest): Outcome | Run {
  const scenario = parseScenarioLine(line);
  if (summary) return outcome(scenario);
  const run = simulate(scenario);
  return dt === undefined ? run : { ...run, samples: sample(scenario, run, dt) };
}

function answer(request: BatchRequest): BatchAnswer {
  const start = performance.now();
  const lines = unpackLines(request.lines);
  let text = '';
  let answered = 0;
  let refused = 0;
  let milliseconds = 0;
  for (const line of lines) {
    try {
      text += `${JSON.stringify(runOf(line, request))}\n`;
    } catch (error) {
      text += `${JSON.stringify({ error: messageOf(error), line: line.number, engine: ENGINE_VERSION })}\n`;
      refused++;
    }
    answered++;
    milliseconds = performance.now() - start;
    if (text.length > MOST_CHARACTERS || milliseconds > MOST_MILLISECONDS) break;
  }
  return {
    output: new TextEncoder().encode(text),
    answered,
    refused,
    milliseconds,
    rest: lines.slice(answered),
  };
}

export const tasks = { answer };
