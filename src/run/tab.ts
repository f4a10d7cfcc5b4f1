/**
 * All that the runner needs of a browser tab. The extension and the command differ in nothing else.
 *
 * A tab gives two scripts to the pages that it shows:
 * - `src/page/run/watcher.ts` runs among the page's own scripts and before them, in every frame. It tells which requests
 *   and timers are under way. Without it a page is judged by its changes alone, which is slower and less sure.
 * - `src/page/run/entry.ts` runs in an isolated world of the top frame, and defines `formlensRun`.
 *
 * A method that fails throws a `RunError`: `unreachable` while the tab shows the browser's error page, `tab-closed`, or
 * `no-access`. None needs a time limit, since the runner has its own.
 */
export interface Tab {
  /** Goes to an address, and resolves once that document has replaced the last one. It need not have loaded. */
  open(url: string): Promise<void>
  /**
   * Awaits `formlensRun(request)` in the present document, after injecting the script if that is not defined there.
   * Undefined if the document was replaced before it answered.
   */
  call(request: string): Promise<string | undefined>
  close(): Promise<void>
}
