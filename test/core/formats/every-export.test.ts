import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { simulate, writeShots } from '../../../src/core';
import { GAME_FORMATS, TEXT_FORMATS } from '../../../src/core/formats/catalogue';
import { EXAMPLES, scenariosOf } from './support';

const READ_BACK = ['scenario', 'sequence', 'jsonl', 'code'];

test.each(EXAMPLES.map((scenario) => [scenario.name, scenario]))(
  '%s is written in every format',
  async (_, scenario) => {
    const shots = [{ scenario, run: simulate(scenario) }];
    for (const format of TEXT_FORMATS.filter((name) => name !== 'pooltool' || scenario.sport !== 'curling')) {
      if (GAME_FORMATS.some((name) => name === format)) {
        expect(() => writeShots(format, shots)).toThrow(/charted game/);
        continue;
      }
      const { text } = writeShots(format, shots, { dt: 0.25 });
      expect(text.length, format).toBeGreaterThan(50);
      if (READ_BACK.includes(format)) expect(await scenariosOf(text), format).toEqual([scenario]);
      else if (format === 'pooltool') expect(await scenariosOf(text)).toHaveLength(1);
      else expect(text, format).not.toMatch(/\b(NaN|Infinity|undefined)\b/);
    }
    // A fault in the rasteriser ends the whole process.
    const { text: svg } = writeShots('svg', shots, { width: 400 });
    expect(new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: 'off' }).render().width).toBe(400);
  },
);
