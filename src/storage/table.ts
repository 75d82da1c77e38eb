import type { Game, Setup } from '../game/game.ts';
import type { Mode } from '../game/mode.ts';
import type { DeviceSettings, Settings } from '../game/settings.ts';

/** Everything that a page needs to show the game. Parts that did not change keep their identity. */
export interface Table {
  readonly mode: Mode;
  /** Known to replay. Absent until the mode has been dealt. */
  readonly game: Game | undefined;
  /** Other lines of play in this mode, from devices that diverged. */
  readonly rivals: readonly Game[];
  readonly settings: Settings;
  readonly device: DeviceSettings;
}

export type Trouble = 'set-aside' | 'newer-format' | 'not-saved' | 'saved-again';

export interface TableListener {
  /** `own` changes come from this page's calls; the others from another tab or device. */
  onTable(table: Table, own: boolean): void;
  onTrouble(trouble: Trouble): void;
}

/** A page's hold on the saved data. Writes happen at once, in order, and no call rejects. */
export interface TableStore {
  /** The next value of the game on the table. A new result is recorded with it. The listener hears at once. */
  play(game: Game): void;
  /** Deals a game, in place of its mode's current one, and switches to that mode. Records a loss where one is due. */
  start(setup: Setup): Promise<void>;
  /** Deals a game that the player did not ask for, if its mode has none or is done with it (see `withOffer`). */
  offer(setup: Setup): Promise<void>;
  chooseMode(mode: Mode): Promise<void>;
  /** The current game of any mode. */
  peek(mode: Mode): Promise<Game | undefined>;
  /** Goes on with `table.game` or one of `table.rivals`. Neither choice is a loss. */
  keepLine(game: Game): Promise<void>;
  changeSettings(change: Partial<Settings>): void;
  changeDevice(change: Partial<DeviceSettings>): void;
  /** While held, changes from elsewhere wait. A drag holds the table. */
  hold(held: boolean): void;
  /** A hidden page listens to nothing, and catches up when it is shown again. */
  setVisible(visible: boolean): void;
}
