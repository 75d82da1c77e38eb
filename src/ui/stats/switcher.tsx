interface Props<Name extends string> {
  readonly label: string;
  readonly names: Record<Name, string>;
  readonly chosen: Name;
  readonly onChoose: (name: Name) => void;
  readonly look?: string;
}

export const Switcher = <Name extends string>({ label, names, chosen, onChoose, look = 'switcher' }: Props<Name>) => (
  <div class={look} role="group" aria-label={label}>
    {(Object.keys(names) as Name[]).map((name) => (
      <button aria-pressed={name === chosen} onClick={() => onChoose(name)}>
        {names[name]}
      </button>
    ))}
  </div>
);
