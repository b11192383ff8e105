import { startService } from '../service';
import { startBrowserHost } from './server';

export interface ServeOptions {
  port: number;
  libraryPath?: string;
  files: string[];
  /** Aborting it ends the serving. */
  signal: AbortSignal;
  onReady(url: string): void | Promise<void>;
}

/** Runs the workbench for a browser until it is told to stop, and then closes the libraries. */
export async function serve({ port, libraryPath, files, signal, onReady }: ServeOptions): Promise<void> {
  const stopped = new Promise((resolve) =>
    signal.aborted ? resolve(true) : signal.addEventListener('abort', resolve),
  );
  const service = startService({ libraryPath, expectsWindow: true });
  // One stray failure should not take the user's window with it.
  process.on('uncaughtException', (error) => service.context.log('Uncaught', error));
  try {
    await service.openFiles(files);
    const host = await startBrowserHost(service, port);
    await onReady(host.url);
    await stopped;
    await host.close();
  } finally {
    await service.close();
  }
}
