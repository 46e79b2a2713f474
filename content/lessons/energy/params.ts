import { defineParams, defineValues, type ValuesOf } from '#/notebook';

export const params = defineParams({
  height: {
    label: 'Drop height',
    default: 3,
    min: 0.5,
    max: 6,
    step: 0.1,
    unit: 'm',
    colour: 'blue',
  },
  gravity: {
    label: 'Gravity',
    default: 9.81,
    min: 1.6,
    max: 25,
    step: 0.01,
    unit: 'm/s²',
    colour: 'purple',
  },
  restitution: { label: 'Bounciness', default: 0.75, min: 0, max: 1, step: 0.01, colour: 'orange' },
  bounceLoss: {
    label: 'Sideways loss',
    default: 0.15,
    min: 0,
    max: 1,
    step: 0.01,
    colour: 'orange',
  },
  launch: {
    label: 'Launch speed',
    default: 1.5,
    min: 0,
    max: 5,
    step: 0.1,
    unit: 'm/s',
    colour: 'green',
  },
  forget: { label: 'Forget the launch', default: true, colour: 'red' },
  rate: { label: 'Frames a second', default: 15, min: 10, max: 120, step: 1, whole: true },
});

export type Values = ValuesOf<typeof params>;

/** Joules to warm a kilogram by a kelvin, in round figures. */
export const specificHeat = { rubber: 2000, steel: 470, lead: 130 };

// The ball's mass is 1 kg throughout.
export const startPotential = (p: Values) => p.gravity * p.height;
const startKinetic = (p: Values) => p.launch ** 2 / 2;
export const startEnergy = (p: Values) => startPotential(p) + startKinetic(p);

const firstHeat = (p: Values) =>
  startPotential(p) * (1 - p.restitution ** 2) + startKinetic(p) * (1 - (1 - p.bounceLoss) ** 2);

const joules = { unit: 'J', decimals: 1 };
const percent = { unit: '%', decimals: 1 };

export const values = defineValues(params, {
  potential: { ...joules, label: 'potential energy', colour: 'blue', value: startPotential },
  kinetic: {
    ...joules,
    label: 'kinetic energy',
    colour: 'green',
    decimals: 2,
    value: startKinetic,
  },
  total: { ...joules, label: 'starting energy', value: startEnergy },
  landingSpeed: {
    label: 'landing speed',
    unit: 'm/s',
    colour: 'green',
    decimals: 1,
    value: (p) => Math.sqrt(2 * startEnergy(p)),
  },
  kept: {
    ...percent,
    label: 'vertical energy kept',
    colour: 'green',
    value: (p) => 100 * p.restitution ** 2,
  },
  firstHeat: { ...joules, label: 'heat of the first bounce', colour: 'red', value: firstHeat },
  wrongSum: {
    ...percent,
    label: 'sum with the launch forgotten',
    colour: 'red',
    value: (p) => (100 * startEnergy(p)) / startPotential(p),
  },
  warming: {
    label: 'warming',
    unit: 'mK',
    colour: 'red',
    decimals: 1,
    value: (p) => (1000 * startEnergy(p)) / specificHeat.rubber,
  },
  dropsPerDegree: {
    label: 'drops',
    decimals: 0,
    value: (p) => specificHeat.rubber / startEnergy(p),
  },
});
