import { platform } from '#platform';
import { computed, effect } from '@preact/signals-core';
import { byId } from '../paint/dom.ts';
import { table } from '../table/state.ts';
import './shelves.css';

const MOST_SITES = 8;

const row = Object.assign(document.createElement('nav'), { id: 'shortcuts', ariaLabel: 'Most visited sites' });
const isOn = computed(() => table.value!.device.shortcuts);
byId('shelves').append(row);

function linkTo({ url, title }: { url: string; title?: string }): HTMLElement {
  const host = new URL(url).hostname.replace(/^www\./, '');
  const link = Object.assign(document.createElement('a'), {
    href: url,
    title: url,
    textContent: title?.trim() || host,
  });
  // A letter stands in for the site's icon, which would have to be fetched.
  link.dataset.initial = host.charAt(0);
  return link;
}

async function show(): Promise<void> {
  row.hidden = !isOn.value;
  if (row.hidden) return;
  const sites = await platform.topSites?.list();
  const links =
    sites
      ?.filter(({ url }) => /^https?:\/\//.test(url))
      .slice(0, MOST_SITES)
      .map(linkTo) ?? [];
  const excuse = sites ? 'Your most visited sites will appear here.' : 'Shortcuts need a permission: see Settings.';
  row.replaceChildren(...(links.length > 0 ? links : [excuse]));
}

effect(() => void show());
platform.topSites?.watch(() => void show());
