// Reads from a browser trace what an input cost before the next frame.
const INPUTS = ['pointerup', 'pointermove', 'keydown'];
/** Script of every kind, with the browser's work inside it, then style and layout. */
const WORK = [
  'EventDispatch',
  'FunctionCall',
  'TimerFire',
  'FireAnimationFrame',
  'RunMicrotasks',
  'UpdateLayoutTree',
  'Layout',
];
const PAINTING = ['Paint', 'Layerize'];
const MARK = 'input:';

export const startTrace = (page) => page.tracing.start({ categories: ['-*', 'devtools.timeline', 'v8.execute'] });

/** Names the input that comes next. */
export const markInput = (page, name) => page.evaluate((text) => console.timeStamp(text), MARK + name);

/** The time covered by events in order of their start, which may nest. */
function coveredMs(events) {
  let [covered, until] = [0, 0];
  for (const { ts, dur = 0 } of events) {
    covered += Math.max(0, ts + dur - Math.max(ts, until));
    until = Math.max(until, ts + dur);
  }
  return covered / 1000;
}

/** For each name, the milliseconds of work from each such input until the page begins to paint its frame. */
export async function endTrace(page) {
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const isMark = ({ name, args }) => name === 'TimeStamp' && args.data.message.startsWith(MARK);
  const { pid, tid } = traceEvents.find(isMark);
  const events = traceEvents.filter((event) => event.pid === pid && event.tid === tid).sort((a, b) => a.ts - b.ts);
  const samples = {};
  for (const mark of events.filter(isMark)) {
    const later = events.slice(events.indexOf(mark));
    const input = later.findIndex(({ name, args }) => name === 'EventDispatch' && INPUTS.includes(args.data.type));
    const handled = later[input].ts + later[input].dur;
    const paint = later.findIndex(({ name, ts }) => PAINTING.includes(name) && ts > handled);
    const work = later.slice(input, paint).filter(({ name }) => WORK.includes(name));
    (samples[mark.args.data.message.slice(MARK.length)] ??= []).push(coveredMs(work));
  }
  return samples;
}
