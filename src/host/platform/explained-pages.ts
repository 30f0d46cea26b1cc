import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Size } from '../../engine/types';
import { COMMANDS, pagesOf, type CommandName } from '../../protocol/commands';
import { FromExplained, type ToExplained } from '../../protocol/explained';
import { t } from '../../wording/translate';
import { chooseCell } from '../prompts/choose-cell';
import { isPrompting } from '../prompts/prompts';
import { changeSetting, type Configuration } from './configuration';
import { setContext } from './context-keys';
import { insistOnFocus } from './insist-on-focus';
import { Page, type PageOptions } from './page';

const NAMES = ['viewer', 'analyser'] as const;
type Name = (typeof NAMES)[number];

interface OpenPage {
  readonly name: Name;
  readonly panel: vscode.WebviewPanel;
  readonly page: Pick<Page<unknown, ToExplained>, 'send' | 'focused' | 'keyIsRepeating' | 'changed' | 'roundTrip'>;
  /** Of the board that it shows, once it shows one. */
  size?: Size;
}

const OwnMessage = v.object({ type: v.picklist(['command', 'size']) });

/** The open pages that hold their own position, the viewers and the analyser, and the commands that go to them. */
export class ExplainedPages implements vscode.Disposable {
  private readonly all = new Set<OpenPage>();
  private readonly settingsWatcher: vscode.Disposable;

  constructor(private readonly configuration: Configuration) {
    this.settingsWatcher = configuration.changed.listen(({ coordinates }) => {
      if (coordinates !== configuration.current.coordinates) this.all.forEach((open) => this.sendCoordinates(open));
    });
    // A host that was killed may have left the context keys set.
    this.noteFocus();
  }

  dispose(): void {
    this.settingsWatcher.dispose();
  }

  /** Puts a page into a tab. It must send `ready` once it has loaded. `receive` gets none of `FromExplained`. */
  open<Received extends { readonly type: string }, Sent>(
    panel: vscode.WebviewPanel,
    options: PageOptions<Received> & { readonly name: Name },
  ): Page<Received | FromExplained, Sent | ToExplained> {
    const page = new Page<Received | FromExplained, Sent | ToExplained>(panel, {
      ...options,
      schema: v.lazy((message) => (v.is(OwnMessage, message) ? FromExplained : options.schema)),
      receive: (message) => {
        if (v.is(FromExplained, message)) return this.receive(open, message);
        if (message.type === 'ready') this.sendCoordinates(open);
        return options.receive(message);
      },
    });
    const open: OpenPage = { name: options.name, panel, page };
    this.all.add(open);
    page.changed.listen(() => this.noteFocus());
    page.closed.listen(() => {
      this.all.delete(open);
      this.noteFocus();
    });
    return page;
  }

  /** Runs a command on the page that has the focus. Undefined if none has, or if the command is not for that page. */
  runOnFocused(name: CommandName, args: unknown[]): Promise<void> | undefined {
    const open = [...this.all].find((each) => each.page.focused && pagesOf(name).includes(each.name));
    if (!open) return undefined;
    // Over a slow link, a page still gets the first keys that are meant for a prompt.
    const isStray = isPrompting() || (open.page.keyIsRepeating && !COMMANDS[name].repeats);
    return isStray ? Promise.resolve() : this.run(open, name, args);
  }

  private async receive(open: OpenPage, message: FromExplained): Promise<void> {
    if (message.type === 'size') open.size = message;
    else if (pagesOf(message.name).includes(open.name)) await this.run(open, message.name, []);
    else await vscode.commands.executeCommand(`minesweeper.${message.name}`);
  }

  private async run(open: OpenPage, name: CommandName, args: unknown[]): Promise<void> {
    if (name === 'goToCell') await this.goToCell(open, args);
    else if (name === 'toggleCoordinates') await changeSetting('coordinates', !this.configuration.current.coordinates);
    else open.page.send({ type: 'command', name });
  }

  private async goToCell(open: OpenPage, args: unknown[]): Promise<void> {
    const { panel, page, size } = open;
    if (!size) return;
    const cell = await chooseCell(size, t('Go to Cell'), args);
    if (!this.all.has(open)) return;
    if (cell !== undefined && size === open.size) page.send({ type: 'goTo', cell });
    // An input box leaves the focus in the editor, outside the page.
    const isWanted = (): boolean => this.all.has(open) && panel.active;
    if (page.focused || !isWanted()) return;
    panel.reveal();
    void insistOnFocus(page, { isWanted, ask: () => panel.reveal() });
  }

  private sendCoordinates({ page }: OpenPage): void {
    page.send({ type: 'coordinates', isShown: this.configuration.current.coordinates });
  }

  private noteFocus(): void {
    for (const name of NAMES)
      setContext(
        `${name}Focused`,
        [...this.all].some((open) => open.name === name && open.page.focused),
      );
  }
}
