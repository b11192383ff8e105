import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Calls } from '../../ipc';
import { dataFolder } from '../data-folder';
import { fileError } from '../files';
import { JobPool, type PoolOptions } from '../jobs/pool';
import { createLog } from '../log';
import { Connection } from './connection';
import type { Handlers, NativeShell, ServiceContext } from './context';
import { analysisHandlers } from './handlers/analysis';
import { exchangeHandlers } from './handlers/exchange';
import { hostHandlers } from './handlers/host';
import { libraryHandlers } from './handlers/library';
import { photoHandlers } from './handlers/photo';
import { simulationHandlers } from './handlers/simulation';
import { trackingHandlers } from './handlers/tracking';
import { workspaceHandlers } from './handlers/workspace';
import { Inbox } from './inbox';
import { RecentFiles } from './recent-files';

export interface ServiceOptions {
  folder?: string;
  libraryPath?: string;
  shell?: NativeShell;
  workerScript?: URL;
  expectsWindow?: boolean;
}

/** The handlers of all calls. It knows no window and no socket. */
export interface Service {
  context: ServiceContext;
  /** For one page, to which `send` carries the replies. */
  connect(send: (message: Uint8Array) => void): Connection;
  /** Hands files to the page, now or when it has loaded. */
  openFiles(paths: string[]): Promise<void>;
  close(): Promise<void>;
}

const allHandlers = (context: ServiceContext): Handlers<Calls> => ({
  ...simulationHandlers(context),
  ...hostHandlers(context),
  ...workspaceHandlers(context),
  ...libraryHandlers(context),
  ...analysisHandlers(context),
  ...trackingHandlers(context),
  ...photoHandlers(context),
  ...exchangeHandlers(context),
});

export function startService(options: ServiceOptions): Service {
  const { folder = dataFolder(), libraryPath, shell, workerScript, expectsWindow } = options;
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileError(error, 'create', `the data folder ${folder}`);
  }
  const log = createLog(folder);
  const recentFiles = new RecentFiles(folder, log);
  const pools: JobPool[] = [];
  const hooks: (() => void | Promise<void>)[] = [() => recentFiles.written()];
  const connections = new Set<Connection>();

  function startPool(options: PoolOptions): JobPool {
    const pool = new JobPool({ ...options, script: workerScript });
    pools.push(pool);
    return pool;
  }

  const context: ServiceContext = {
    dataFolder: folder,
    libraryPath: libraryPath && resolve(libraryPath),
    host: { shell, inbox: new Inbox(), recentFiles },
    expectsWindow,
    // Longer than any task of a search, so that a change of question does not cost the threads that are warm.
    jobs: startPool({ patience: 600 }),
    startPool,
    log,
    onDispose: (hook) => void hooks.push(hook),
  };
  const handlers = allHandlers(context);

  return {
    context,
    connect(send: (message: Uint8Array) => void): Connection {
      const connection = new Connection(handlers, send, log, () => connections.delete(connection));
      connections.add(connection);
      return connection;
    },
    async openFiles(paths: string[]): Promise<void> {
      const files = await Promise.all(paths.map((path) => recentFiles.open(path)));
      if (files.length > 0) context.host.inbox.post({ kind: 'files', files });
    },
    async close(): Promise<void> {
      await Promise.all([...connections].map((connection) => connection.close()));
      for (const hook of hooks.splice(0).reverse()) {
        try {
          await hook();
        } catch (error) {
          log('A step of the shutdown failed', error);
        }
      }
      await Promise.all(pools.map((pool) => pool.close()));
    },
  };
}
