// npm run -s solve: one JSON request a line in, one verdict a line out.
import * as v from 'valibot';
import { solve } from '../solver/solve.ts';
import { answerLines } from './json-lines.ts';
import { positionSchema } from './json-position.ts';

const MOST_SECONDS = 3600;

const request = v.object({
  position: positionSchema,
  seconds: v.optional(
    v.pipe(
      v.number(),
      v.gtValue(0, 'must be more than 0'),
      v.maxValue(MOST_SECONDS, `must be at most ${MOST_SECONDS}`),
    ),
    1,
  ),
  shorten: v.optional(v.boolean(), false),
});

await answerLines(request, ({ position, ...options }) => solve(position, options));
