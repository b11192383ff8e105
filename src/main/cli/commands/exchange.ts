import { Option, type Command } from 'commander';
import { DEFAULT_SAMPLE_STEP, DIAGRAM_CHOICES, FORMAT_NAMES, FORMATS } from '../../../core/formats/catalogue';
import { UNIT_SYSTEMS } from '../../../core/model/units/units';
import type { ConvertOptions } from '../convert';
import { examples, positiveNumber, shotOption, wholeNumber } from '../options';
import { SKILL_NAMES } from '../../../core/model/skills';

const FORMAT_LIST = FORMAT_NAMES.map((name) => `  ${name.padEnd(13)}${FORMATS[name].title}`).join('\n');

export function register(program: Command): void {
  program
    .command('convert')
    .description(
      'write shots in another format: pooltool, CSV, a diagram, a GIF, a player, a share code, a drill sheet',
    )
    .argument('<files...>', 'shots in any format that Shotbench reads; - is standard input')
    .option('-o, --out <file>', 'where to write; - is standard output', '-')
    .addOption(new Option('--to <format>', "the format (default: by --out's extension, or JSON)").choices(FORMAT_NAMES))
    .addOption(shotOption())
    .option('--afresh', 'simulate again, even where a file has a recorded run')
    .option('--name <text>', 'of a sequence, a comparison, a drill sheet or a player')
    .option('--dt <seconds>', `between the samples of paths (default: ${DEFAULT_SAMPLE_STEP})`, positiveNumber)
    .option(
      '--width <pixels>',
      'of a diagram (default: 1200; a PNG has twice as many) or a GIF (800)',
      wholeNumber(400, 4000),
    )
    .addOption(new Option('--as <kind>', 'draw several shots on one table').choices(DIAGRAM_CHOICES.as))
    .addOption(
      new Option('--style <style>', 'of diagrams (default: cloth; print on a drill sheet)').choices(
        DIAGRAM_CHOICES.style,
      ),
    )
    .option('--apart', 'give each of them a table of its own, in one picture')
    .option('--grid', 'draw the diamond grid, as a drill sheet does')
    .option('--no-grid', 'leave it out')
    .option('--no-arrows', 'leave the arrowheads off the paths')
    .addOption(
      new Option('--colour-by <what>', "what a path's colour tells (default: body)").choices(DIAGRAM_CHOICES.colourBy),
    )
    .option(
      '--speed <times>',
      'of a GIF; 0.5 is half speed (default: 1, or faster if over two minutes)',
      positiveNumber,
    )
    .addOption(new Option('--skill <level>', 'whose odds a drill sheet gives (default: club)').choices(SKILL_NAMES))
    .addOption(new Option('--units <system>', 'for a diagram or a drill sheet').choices(UNIT_SYSTEMS).default('metric'))
    .addHelpText('after', `\nFormats:\n${FORMAT_LIST}`)
    .addHelpText(
      'after',
      examples(
        'shotbench convert system.msgpack -o shot.json',
        'shotbench convert shot.json --to pooltool -o system.json',
        'shotbench convert shot.json -o shot.png',
        'shotbench convert run-out.json --style print --grid -o run-out.png',
        'shotbench convert shot.json -o shot.gif',
        'shotbench convert run-out.json --to player -o lesson.html',
        'shotbench convert shot.json --to paths --dt 0.005 -o paths.csv',
        'shotbench convert game.json --to percentages',
        'shotbench convert *.json --name "Tuesday practice" -o drills.html',
      ),
    )
    .action(async (files: string[], options: ConvertOptions) =>
      (await import('../convert')).runConvert(files, options),
    );
}
