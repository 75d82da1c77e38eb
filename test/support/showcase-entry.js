import { h, render } from 'preact';
import { Help } from '../../src/ui/help/help.tsx';
import '../../src/ui/theme.css';

export { faceArt } from '../../src/ui/art/face.ts';

export function showHelp(props) {
  const main = document.querySelector('main');
  main.style.cssText = 'padding: 20px; background: var(--surface); color: var(--text)';
  render([h('h1', null, 'Spider Tab'), h('h2', null, 'Help'), h(Help, props)], main);
}
