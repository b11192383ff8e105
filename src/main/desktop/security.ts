import { app, dialog, protocol, session } from 'electron';
import { pageServer } from '../page';
import { BUILT_PAGE, PAGE, SCHEME } from './address';

const ALLOWED_PERMISSIONS = new Set(['clipboard-read', 'clipboard-sanitized-write']);

export const isOurPage = (url: string | undefined): boolean => url?.startsWith(PAGE) ?? false;

/** Must run before the app is ready. */
export function prepareSecurity(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    // A reload is the one navigation that the page may ask for.
    contents.on('will-frame-navigate', (event) => {
      if (!event.isMainFrame || event.url !== PAGE) event.preventDefault();
    });
  });
}

/** Must run once the app is ready, and before a window opens. */
export function servePage(): void {
  const answer = pageServer(BUILT_PAGE);
  protocol.handle(SCHEME, async (request) => {
    const { body, ...head } = await answer(request);
    return new Response(body, head);
  });
  const { defaultSession } = session;
  const allows = (permission: string, url: string | undefined): boolean =>
    ALLOWED_PERMISSIONS.has(permission) && isOurPage(url);
  defaultSession.setPermissionCheckHandler((contents, permission) => allows(permission, contents?.getURL()));
  defaultSession.setPermissionRequestHandler((contents, permission, answer) =>
    answer(allows(permission, contents.getURL())),
  );
  // The spelling checker would fetch its dictionaries from the network.
  defaultSession.setSpellCheckerEnabled(false);
}

/** An AppImage's own launcher turns the sandbox off, without a word, on a system that allows no user namespaces. */
export function agreesToSandboxState(): boolean {
  if (!process.env.APPIMAGE || !app.commandLine.hasSwitch('no-sandbox')) return true;
  const message = 'This system does not let the AppImage use its sandbox.';
  const detail = 'The sandbox keeps a harmful file that you open from reaching the rest of your computer.';
  const buttons = ['Quit', 'Open without the sandbox'];
  return dialog.showMessageBoxSync({ type: 'warning', message, detail, buttons, defaultId: 0, cancelId: 0 }) === 1;
}
