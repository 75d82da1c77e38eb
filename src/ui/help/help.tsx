import { suitIcon } from '../art/suits.ts';
import { Keys } from './keys.tsx';
import { Rules } from './rules.tsx';
import { LocalSaving, SyncAndPrivacy } from './saving.tsx';
import './help.css';

function Choice({ name, suits = 0, children }: { name: string; suits?: number; children: string }) {
  const icons = Array.from({ length: suits }, (_, suit) => suitIcon(suit)).join('');
  return (
    <div>
      <dt>
        {name}
        <span dangerouslySetInnerHTML={{ __html: icons }} />
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

/** `synced` is false on the website, which has no browser sync and no new-tab page. */
export function Help({ synced }: { synced: boolean }) {
  return (
    <div class="help">
      <h3>Rules</h3>
      <Rules />

      <h3>Moving cards</h3>
      <ul>
        <li>
          <b>Click or tap</b> a card to send it to its best place. Click it again to try the next.
        </li>
        <li>
          <b>Drag</b> it to choose for yourself. Anywhere in the column will do.
        </li>
        <li>
          <b>A run of mixed suits</b> moves in one gesture when there is room to shift it piece by piece. Each piece
          counts as a move.
        </li>
        <li>
          <b>Hover, or press and hold,</b> to peek at a card in a squeezed column.
        </li>
      </ul>

      <h3>Difficulty</h3>
      <dl class="help-choices">
        <Choice name="One suit" suits={1}>
          Every run moves together. The place to start.
        </Choice>
        <Choice name="Two suits" suits={2}>
          Mixed runs get in the way, so it pays to plan.
        </Choice>
        <Choice name="Four suits" suits={4}>
          The full game. Hard, even with undo.
        </Choice>
      </dl>

      <h3>Kinds of game</h3>
      <dl class="help-choices">
        <Choice name="Classic">A whole game, from a new deal or one that you pick by number.</Choice>
        <Choice name="Daily">One deal for each date, proved winnable and the same for everyone.</Choice>
        <Choice name="Quick">A two-minute ending. Try to match par, the solver’s move count.</Choice>
      </dl>
      <p>Each kind keeps its own game at each difficulty, so switching loses nothing.</p>

      <h3>Strategy</h3>
      <ul>
        <li>
          <b>Turn cards up.</b> Each one gives you more to work with.
        </li>
        <li>
          <b>Empty a column early,</b> use it to sort runs into suits, and win it back before you move on.
        </li>
        <li>
          <b>Build in suit when you can.</b> When you cannot, start with the highest cards: move the 9 onto the 10
          before you put an 8 on it.
        </li>
        <li>
          <b>Think before a king takes a gap.</b> It stays until its run is finished, or another gap opens.
        </li>
        <li>
          <b>Tidy up before you deal.</b> A deal buries every column.
        </li>
      </ul>

      <h3>Score and streaks</h3>
      <ul>
        <li>
          You start with 500 points. A move costs 1 and a finished run earns 100. Dealing is free, and undo gives the
          point back.
        </li>
        <li>The clock stops when you leave the tab, or after a minute without input.</li>
        <li>
          The only way to lose, and end a <b>win streak</b>, is to give up a game that you have started: by replacing it
          with a new deal, or by being shown the solution. You are asked first.
        </li>
        <li>
          Your <b>day streak</b> counts the days in a row with a win.
        </li>
        <li>
          A <b>clean win</b> uses no undo, restart, hint or question to the solver.
        </li>
        <li>Replaying a recent deal that you won or were shown is practice, and is not counted.</li>
      </ul>

      <h3>Keys</h3>
      <Keys />

      {synced ? <SyncAndPrivacy /> : <LocalSaving />}
    </div>
  );
}
