export const quantile = (values, q) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * q)];

export const rounded = (value, digits = 1) => Number(value.toFixed(digits));
