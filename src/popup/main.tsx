import { firstRead } from './first-read.ts';
import { render } from 'preact';
import { overviewOf } from '../storage/overview.ts';
import '../ui/theme.css';
import '../ui/controls.css';
import { Popup } from './popup.tsx';

void firstRead.then(overviewOf, () => null).then((first) => render(<Popup first={first} />, document.body));
