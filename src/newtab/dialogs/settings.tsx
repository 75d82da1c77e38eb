import { platform } from '#platform';
import { signal } from '@preact/signals';
import { SETTING_CHOICES, type Settings } from '../../game/settings.ts';
import { store, table } from '../table/state.ts';
import { openDialog } from './dialog.tsx';
import './settings.css';

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

function Choice({ name, label }: { name: Exclude<keyof Settings, Switch>; label: string }) {
  return (
    <div class="setting" role="radiogroup" aria-label={label}>
      <span>{label}</span>
      <div class="options">
        {SETTING_CHOICES[name].map((value) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              value={value}
              checked={table.value!.settings[name] === value}
              onChange={() => store.changeSettings({ [name]: value })}
            />
            {value.charAt(0).toUpperCase() + value.slice(1)}
          </label>
        ))}
      </div>
    </div>
  );
}

function Check({
  label,
  note,
  checked,
  set,
}: {
  label: string;
  note?: string;
  checked: boolean;
  set: (on: boolean) => unknown;
}) {
  return (
    <label class="setting">
      <span>
        {label} {note && <small>{note}</small>}
      </span>
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => set(currentTarget.checked)} />
    </label>
  );
}

const Toggle = ({ name, ...words }: { name: Switch; label: string; note?: string }) => (
  <Check {...words} checked={table.value!.settings[name]} set={(on) => store.changeSettings({ [name]: on })} />
);

/** A fresh object each time, so that a refusal redraws the box as unticked. */
const permission = signal({ granted: false, refused: false });

async function setShortcuts(on: boolean): Promise<void> {
  const granted = on && (await platform.topSites!.request());
  permission.value = { granted, refused: on && !granted };
  store.changeDevice({ shortcuts: granted });
}

function SettingsForm() {
  const { device } = table.value!;
  const { granted, refused } = permission.value;
  return (
    <div class="settings">
      <section>
        <h3>Look</h3>
        <Choice name="theme" label="Theme" />
        <Choice name="table" label="Table" />
        <Choice name="back" label="Card back" />
        <Choice name="speed" label="Animation" />
        <Toggle name="fourColour" label="Four-colour suits" />
        <Toggle name="largePrint" label="Large-print cards" />
        <Toggle name="dimming" label="Dim cards that cannot be lifted" />
        <Toggle name="sound" label="Soft sounds" />
      </section>
      <section>
        <h3>Play</h3>
        <Toggle name="winnableOnly" label="Deal only winnable games" note="Off: any shuffle" />
        <Toggle name="showClock" label="Show the clock" />
        <Toggle name="showScore" label="Show the score" />
        <Toggle name="tracker" label="Suit tracker" note="Which ranks of each suit are face up" />
        <h3>On this device</h3>
        <Check
          label="Open every tab covered"
          note="A plain clock, until you click or press C"
          checked={device.alwaysCovered}
          set={(alwaysCovered) => store.changeDevice({ alwaysCovered })}
        />
        {platform.topSites && (
          <Check
            label="Shortcuts row"
            note={refused ? 'The permission was not given' : 'Your most visited sites; asks for a permission'}
            checked={device.shortcuts && granted}
            set={setShortcuts}
          />
        )}
      </section>
    </div>
  );
}

export async function openSettings(): Promise<void> {
  permission.value = { granted: (await platform.topSites?.list()) !== undefined, refused: false };
  await openDialog('Settings', <SettingsForm />, 'large');
}
