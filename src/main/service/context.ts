import type * as z from 'zod';
import type { HostEvent, Menu, OpenRequest, PathRequest } from '../../ipc/calls/host';
import type { CallDefinition, ProgressOf, ResultOf } from '../../ipc/define';
import type { JobPool, PoolOptions } from '../jobs/pool';
import type { Log } from '../log';
import type { Inbox } from './inbox';
import type { RecentFiles } from './recent-files';

/** What only the desktop can do. */
export interface NativeShell {
  chooseFiles(request: OpenRequest): Promise<string[]>;
  choosePath(request: PathRequest): Promise<string | null>;
  setMenu(menus: Menu[]): void;
}

export interface MainHost {
  /** Absent in the browser, whose page must reach no file outside the data folder. */
  shell?: NativeShell;
  inbox: Inbox<HostEvent>;
  recentFiles: RecentFiles;
}

export interface ServiceContext {
  /** It exists. */
  dataFolder: string;
  /** The library named by `--db`, as an absolute path. */
  libraryPath?: string;
  host: MainHost;
  /** A window is about to open, so what its first picture needs is started while the page loads. */
  expectsWindow?: boolean;
  /** Shared by all features, a thread a core. */
  jobs: JobPool;
  /** A pool for one feature alone. It is closed at shutdown, after the dispose hooks. */
  startPool(options: Omit<PoolOptions, 'script'>): JobPool;
  log: Log;
  /** Runs at shutdown, once the calls under way have been cancelled and have ended. */
  onDispose(hook: () => void | Promise<void>): void;
}

export interface CallContext<Progress> {
  /** Aborted when the caller cancels or its page goes away. */
  signal: AbortSignal;
  progress(progress: Progress): void;
}

export type Handler<Call extends CallDefinition> = (
  payload: z.output<Call['payload']>,
  call: CallContext<ProgressOf<Call>>,
) => ResultOf<Call> | Promise<ResultOf<Call>>;

export type Handlers<Calls extends Record<string, CallDefinition>> = { [Name in keyof Calls]: Handler<Calls[Name]> };

/** Makes one feature's handlers, once, as the service starts. */
export type Feature<Calls extends Record<string, CallDefinition>> = (context: ServiceContext) => Handlers<Calls>;
