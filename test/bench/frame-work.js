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

/** The work from the event at `start` until the page next begins to paint, and the events after that. */
function untilPaint(events, start) {
  const handled = events[start].ts + events[start].dur;
  const paint = events.findIndex(({ name, ts }) => PAINTING.includes(name) && ts > handled);
  const work = events.slice(start, paint < 0 ? undefined : paint).filter(({ name }) => WORK.includes(name));
  return { ms: coveredMs(work), rest: paint < 0 ? [] : events.slice(paint) };
}

/** For each name, the milliseconds of work in the `first` frame of each such input, and in the frame of what it put off. */
export async function endTrace(page) {
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const isMark = ({ name, args }) => name === 'TimeStamp' && args.data.message.startsWith(MARK);
  const { pid, tid } = traceEvents.find(isMark);
  const events = traceEvents.filter((event) => event.pid === pid && event.tid === tid).sort((a, b) => a.ts - b.ts);
  const marks = events.flatMap((event, index) => (isMark(event) ? [index] : []));
  const [first, second] = [{}, {}];
  for (const [turn, mark] of marks.entries()) {
    const kind = events[mark].args.data.message.slice(MARK.length);
    const own = events.slice(mark, marks[turn + 1]);
    const input = own.findIndex(({ name, args }) => name === 'EventDispatch' && INPUTS.includes(args.data.type));
    const { ms, rest } = untilPaint(own, input);
    (first[kind] ??= []).push(ms);
    const timer = rest.findIndex(({ name }) => name === 'TimerFire');
    if (timer >= 0) (second[kind] ??= []).push(untilPaint(rest, timer).ms);
  }
  return { first, second };
}
