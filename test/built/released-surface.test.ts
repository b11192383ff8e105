import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { CALLS } from '../../src/ipc';
import { programFor } from '../../src/main/cli/program';
import { commandsOf, exportsOf, keysOfAnswer, questionFolder, QUESTIONS } from '../pinned/surface';
import released from '../pinned/surface.json';
import { projectPath } from '../support/build';
import { runCli } from '../support/cli';
import { startServer } from '../support/server';

function expectKept(pinned, present) {
  const lost = pinned.filter((line) => !present.includes(line));
  expect(lost, 'These were released, and programs rely on them').toEqual([]);
}

test('the package keeps its exports', async () => {
  expectKept(released.values, Object.keys(await import('../../out/main/index.js')));
  expectKept(released.exports, exportsOf(projectPath('src/core/index.ts')));
});

// No other test loads it, since they have no display.
test('the part that opens a browser loads', () => {
  const chunks = readdirSync(projectPath('out/main')).filter((file) => file.startsWith('open-'));
  const imports = chunks.map((file) => `await import('${pathToFileURL(projectPath(`out/main/${file}`))}');`);
  expect(imports).not.toEqual([]);
  execFileSync(process.execPath, ['--input-type=module', '--eval', imports.join('')]);
});

test('the command line keeps its commands, arguments, flags, choices and defaults', async () => {
  const program = await programFor(undefined);
  // This flag takes numbers too, so its words are no list of choices. Its parser throws at any that it does not know.
  const origin = program.commands.find((each) => each.name() === 'fit').options.find(({ long }) => long === '--origin');
  const origins = ['corner', 'centre'].map((word) => `shotbench fit --origin ${origin.parseArg(word, undefined)}`);
  expectKept(released.commands, [...commandsOf(program), ...origins]);
});

test.concurrent.each(QUESTIONS)('%s keeps its keys', async (question) => {
  const { stdout, stderr } = await runCli(question.split(' '), { cwd: questionFolder() });
  expect(stdout, stderr).not.toBe('');
  expectKept(released.answers[question], keysOfAnswer(question, stdout));
});

test('the server keeps its socket and its calls', async () => {
  expectKept(released.calls, Object.keys(CALLS));
  const { url, stop } = await startServer();
  onTestFinished(() => stop());
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\w+\/$/);
  const socket = new WebSocket(`${url}calls`, { origin: new URL(url).origin });
  await once(socket, 'open');
  socket.close();
});
