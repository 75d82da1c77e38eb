// Paints the figures from three small keys, and loads the rest of the popup after that frame.
import { KINDS } from '../game/mode.ts';
import type { Choices } from '../game/choices.ts';
import type { Area } from '../storage/host.ts';
import { parseTotals, TOTALS_KEY } from '../storage/totals-cache.ts';
import { afterFrame } from '../ui/after-frame.ts';
import '../ui/theme.css';
import { figureColumns } from '../ui/stats/figure-columns.ts';
import './popup.css';

/** Both browsers have this, and the polyfill would cost the first paint more than all of this file. */
declare const chrome: { storage: { local: Pick<Area, 'get'> } };

const loadRest = () => void import('./popup.tsx').then(({ showPopup }) => showPopup());

async function paintFigures() {
  const { mode, settings, [TOTALS_KEY]: stored } = await chrome.storage.local.get(['mode', 'settings', TOTALS_KEY]);
  const totals = parseTotals(stored);
  const kind = KINDS.find((name) => String(mode).startsWith(name)) ?? 'classic';
  document.documentElement.dataset.theme = String((settings as { choices?: Choices } | undefined)?.choices?.theme?.[0]);
  if (totals) document.querySelector('.figures')!.innerHTML = figureColumns(totals, kind);
}

paintFigures().then(() => afterFrame(loadRest), loadRest);
