import { existsSync } from 'node:fs';
import { app, dialog, Menu as NativeMenu, shell, type BrowserWindow } from 'electron';
import type { Menu, OpenRequest, PathRequest } from '../../ipc/calls/host';
import { messageOf } from '../../ipc/failure';
import { logPath } from '../log';
import { startService, type Service } from '../service';
import type { NativeShell } from '../service/context';
import { FileDialogs } from './file-dialogs';
import { menuTemplate, type MenuActions } from './menu-template';
import { openWindow } from './window';

/** The running app: its service, its one window, its menu and its dialogs. */
export class Desktop implements NativeShell, MenuActions {
  readonly service: Service;
  private readonly window: BrowserWindow;
  private readonly dialogs: FileDialogs;
  private menus: Menu[] = [];
  private shownMenu = '';

  constructor(libraryPath: string | undefined) {
    this.service = startService({ libraryPath, shell: this, expectsWindow: true });
    this.service.context.host.recentFiles.onChange = () => this.setMenu(this.menus);
    // Before the window, or Electron's default menu would show first.
    this.setMenu([]);
    this.window = openWindow(this.service);
    this.dialogs = new FileDialogs(this.window, this.service.context);
  }

  setMenu(menus: Menu[]): void {
    this.menus = menus;
    const recent = this.service.context.host.recentFiles.list();
    // Replacing the menu closes it under the user's pointer, so it is done only for a real change.
    const content = JSON.stringify([menus, recent]);
    if (content === this.shownMenu) return;
    NativeMenu.setApplicationMenu(NativeMenu.buildFromTemplate(menuTemplate(menus, recent, this)));
    this.shownMenu = content;
  }

  chooseFiles(request: OpenRequest): Promise<string[]> {
    return this.dialogs.open(request);
  }

  async choosePath(request: PathRequest): Promise<string | null> {
    return request.mode === 'open' ? ((await this.dialogs.open(request)).at(0) ?? null) : this.dialogs.save(request);
  }

  runCommand(id: string): void {
    this.service.context.host.inbox.post({ kind: 'command', id });
  }

  /** Also brings the window forward, which is all that a second start with no files asks for. */
  openFiles(paths: string[]): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
    this.service.openFiles(paths).then(
      () => paths.forEach((path) => process.platform !== 'linux' && app.addRecentDocument(path)),
      (error: unknown) => dialog.showMessageBox(this.window, { type: 'warning', message: messageOf(error) }),
    );
  }

  clearRecentFiles(): void {
    this.service.context.host.recentFiles.clear();
    if (process.platform !== 'linux') app.clearRecentDocuments();
  }

  showLog(): void {
    const path = logPath(this.service.context.dataFolder);
    if (existsSync(path)) shell.showItemInFolder(path);
    else void dialog.showMessageBox(this.window, { message: 'Nothing has failed, so there is no log yet.' });
  }
}
