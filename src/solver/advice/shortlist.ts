import { DEALING, type Plan } from './plan.ts';

/** A plan whose merit is further than this below the best is not tried. */
const MARGIN = 0.5;
/** Plans closer in value than this mostly differ in nothing that matters. */
const ALIKE = 0.004;
const LEADERS = 3;

/** Plans of the same kind as the best and near it in merit, in the order in which they deserve a closer look. */
export function shortlist(plans: readonly Plan[], best: Plan): Set<Plan> {
  const near = plans
    .filter(({ merit, goal }) => merit > best.merit - MARGIN && (goal === DEALING) === (best.goal === DEALING))
    .sort((a, b) => b.merit - a.merit);
  const goals = [...new Set(near.map(({ goal }) => goal))];
  // A short plan keeps more choices open than the judge can see.
  const bestFor = (goal: number, priceAMove: number) =>
    near
      .filter((plan) => plan.goal === goal)
      .reduce((a, b) => (b.merit - priceAMove * b.length > a.merit - priceAMove * a.length ? b : a));
  const leaders = goals.slice(0, LEADERS).flatMap((goal) => [bestFor(goal, 0), bestFor(goal, 0.05)]);
  let last = Infinity;
  const distinct = near.filter(({ merit }) => last - merit > ALIKE && ((last = merit), true));
  return new Set([
    ...leaders,
    bestFor(best.goal, 1),
    ...goals.slice(LEADERS, LEADERS + 2).map((goal) => bestFor(goal, 0.02)),
    ...distinct,
  ]);
}
