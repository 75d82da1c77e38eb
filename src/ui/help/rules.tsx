import { Gap, Picture, Pile, Sign } from './pictures.tsx';

export const Rules = () => (
  <ol class="help-rules">
    <li>
      <Picture alt="A run of spades from king down to ace.">
        <Pile sideways up="KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS" />
      </Picture>
      <b>Build king down to ace in one suit.</b> A finished run leaves the table. Eight runs win.
    </li>
    <li>
      <Picture alt="A 7 of hearts moves onto an 8 of spades.">
        <Pile up="7H" />
        <Sign means="next" />
        <Pile up="8S" />
      </Picture>
      <b>A card goes on the next rank up,</b> whatever the suit. Nothing goes on an ace.
    </li>
    <li>
      <Picture alt="The 9, 8 and 7 of spades move together. With an 8 of hearts in the middle, they do not.">
        <Pile up="9S 8S 7S" />
        <Sign means="yes" />
        <Pile up="9S 8H 7S" />
        <Sign means="no" />
      </Picture>
      <b>Only a run of one suit moves together.</b> Take all of it, or just its end.
    </li>
    <li>
      <Picture alt="The top one of three face-down cards turns up as a queen of hearts.">
        <Pile down={3} />
        <Sign means="next" />
        <Pile down={2} up="QH" />
      </Picture>
      <b>Uncover a face-down card</b> and it turns up by itself.
    </li>
    <li>
      <Picture alt="A king and queen of spades move to an empty column.">
        <Pile up="KS QS" />
        <Sign means="next" />
        <Gap />
      </Picture>
      <b>An empty column takes any card or run.</b> It is the only place a king can go.
    </li>
    <li>
      <Picture alt="The stock deals a new card onto each column.">
        <Pile down={3} />
        <Sign means="next" />
        <Pile down={1} up="6S 5S JH" />
        <Pile down={1} up="TH 9H 2S" />
      </Picture>
      <b>The stock deals a card onto every column,</b> five times a game. Fill empty columns first, unless fewer than
      ten cards are left on the table.
    </li>
  </ol>
);
